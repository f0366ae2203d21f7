/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The extension moves into the load, and the old registers become copies of the new one:

       (set (reg:QI 40) (mem/v))                  (set (reg:SI 42) (zero_extend (mem/v)))
       (set (reg:SI 41) (zero_extend 40))     =>      (set (reg:SI 41) (reg:SI 42))

   A store of the low part of an extension takes the value from before the extension. */
#include "addressing/access-extend.h"

#if CCRH_RH850

static bool is_set_once(rtx value)
{
  return REG_P(value) && !HARD_REGISTER_P(value) && DF_REG_DEF_COUNT(REGNO(value)) == 1;
}

/* What INSN extends to a word, or null. */
static rtx extended_by(rtx_insn *insn)
{
  rtx set = NONJUMP_INSN_P(insn) ? single_set(insn) : NULL_RTX;
  if (!set || GET_MODE(SET_DEST(set)) != SImode)
    return NULL_RTX;
  rtx_code code = GET_CODE(SET_SRC(set));
  return code == ZERO_EXTEND || code == SIGN_EXTEND ? XEXP(SET_SRC(set), 0) : NULL_RTX;
}

static rtx_insn *find_extension(rtx narrow)
{
  for (df_ref use = DF_REG_USE_CHAIN(REGNO(narrow)); use; use = DF_REF_NEXT_REG(use))
    if (extended_by(DF_REF_INSN(use)) == narrow)
      return DF_REF_INSN(use);
  return NULL;
}

static void extend_in_load(rtx_insn *insn, const access_insn *found)
{
  rtx narrow = found->operand;
  if (GET_MODE(narrow) != GET_MODE(*found->memory) || !is_set_once(narrow))
    return;
  rtx_insn *extension = find_extension(narrow);
  if (!extension)
    return;
  rtx set = single_set(extension), wide = gen_reg_rtx(SImode);
  rtx_code code = GET_CODE(SET_SRC(set));
  rtx load = gen_rtx_SET(wide, gen_rtx_fmt_e(code, SImode, *found->memory));
  if (code == ZERO_EXTEND)
    load = gen_rtx_PARALLEL(VOIDmode, gen_rtvec(2, load, gen_hard_reg_clobber(CCmode, CC_REGNUM)));
  if (!validate_change(insn, &PATTERN(insn), load, false))
    return;
  remove_reg_equal_equiv_notes(insn);
  emit_insn_after(gen_rtx_SET(narrow, gen_lowpart(GET_MODE(narrow), wide)), insn);
  replace_pattern(extension, gen_rtx_SET(SET_DEST(set), wide));
}

static void store_unextended(rtx_insn *insn, const access_insn *found)
{
  if (!SUBREG_P(found->operand) || !subreg_lowpart_p(found->operand) ||
      !is_set_once(SUBREG_REG(found->operand)))
    return;
  rtx_insn *extension = DF_REF_INSN(DF_REG_DEF_CHAIN(REGNO(SUBREG_REG(found->operand))));
  rtx narrow = extended_by(extension);
  if (!narrow || modified_in_p(narrow, extension) || GET_MODE(narrow) != GET_MODE(found->operand) ||
      !register_operand(narrow, VOIDmode) || reg_or_subregno(narrow) < FIRST_PSEUDO_REGISTER)
    return;
  for (rtx_insn *earlier = PREV_INSN(insn); earlier != extension; earlier = PREV_INSN(earlier))
    if (NOTE_INSN_BASIC_BLOCK_P(earlier) || (INSN_P(earlier) && modified_in_p(narrow, earlier)))
      return;
  validate_change(insn, &SET_SRC(single_set(insn)), copy_rtx(narrow), false);
}

void absorb_extension(rtx_insn *insn, const access_insn *found)
{
  if (found->access.operation == CCRH_LOAD)
    extend_in_load(insn, found);
  else if (found->access.operation == CCRH_STORE)
    store_unextended(insn, found);
}

#endif
