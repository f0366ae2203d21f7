/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "compact/machine-insn.h"

#if CCRH_RH850

bool is_general(const_rtx expression)
{
  return REG_P(expression) && REGNO(expression) < GENERAL_REGISTERS && REG_NREGS(expression) == 1;
}

rtx word_register(unsigned number)
{
  return gen_rtx_REG(SImode, number);
}

static bool spoils_flags(const_rtx part)
{
  return GET_CODE(part) == CLOBBER && REG_P(XEXP(part, 0)) && REGNO(XEXP(part, 0)) == CC_REGNUM;
}

rtx register_set(rtx_insn *insn)
{
  if (!NONJUMP_INSN_P(insn))
    return NULL_RTX;
  rtx set = PATTERN(insn);
  if (GET_CODE(set) == PARALLEL && XVECLEN(set, 0) == 2 && spoils_flags(XVECEXP(set, 0, 1)))
    set = XVECEXP(set, 0, 0);
  bool is_plain =
      GET_CODE(set) == SET && is_general(SET_DEST(set)) && GET_CODE(SET_SRC(set)) != ASM_OPERANDS;
  return is_plain ? set : NULL_RTX;
}

bool replace_source(rtx_insn *insn, rtx source)
{
  volatile_accesses_allowed allowed;
  rtx target = SET_DEST(register_set(insn));
  if (GET_MODE(target) != SImode)
    target = gen_rtx_REG_offset(target, SImode, REGNO(target), 0);
  rtx pattern = gen_rtx_SET(target, source);
  /* Without the clobber, these match patterns that are only there to be split. */
  if (ARITHMETIC_P(source) || GET_CODE(source) == ZERO_EXTEND) {
    if (GET_CODE(PATTERN(insn)) != PARALLEL)
      return false;
    pattern = gen_rtx_PARALLEL(VOIDmode, gen_rtvec(2, pattern, XVECEXP(PATTERN(insn), 0, 1)));
  }
  return validate_change(insn, &PATTERN(insn), pattern, false);
}

uint32_t written_registers(rtx_insn *insn)
{
  uint32_t written = 0;
  df_ref definition;
  FOR_EACH_INSN_DEF (definition, insn)
    if (DF_REF_REGNO(definition) < GENERAL_REGISTERS)
      written |= 1U << DF_REF_REGNO(definition);
  return written;
}

uint32_t general_part(const_bitmap registers)
{
  const bitmap_element *first = registers->first;
  return first && first->indx == 0 ? (uint32_t)first->bits[0] : 0;
}

unsigned constant_length(uint32_t value)
{
  return IN_RANGE((int32_t)value, -16, 15)                          ? 2
         : (int32_t)value == (int16_t)value || (uint16_t)value == 0 ? 4
                                                                    : 6;
}

uint32_t high_half(uint32_t address)
{
  return (address + 0x8000) & 0xffff0000;
}

rtx_insn *previous_in_block(rtx_insn *insn)
{
  for (const rtx_insn *head = BB_HEAD(BLOCK_FOR_INSN(insn)); insn != head;) {
    insn = PREV_INSN(insn);
    if (NONDEBUG_INSN_P(insn))
      return insn;
  }
  return NULL;
}

rtx_insn *next_in_block(rtx_insn *insn)
{
  for (const rtx_insn *end = BB_END(BLOCK_FOR_INSN(insn)); insn != end;) {
    insn = NEXT_INSN(insn);
    if (NONDEBUG_INSN_P(insn))
      return insn;
  }
  return NULL;
}

void find_deaths()
{
  df_note_add_problem();
  df_analyze();
}

void forget_in_debug_info(rtx lost, rtx_insn *first, rtx_insn *last)
{
  for (rtx_insn *insn = first; insn != last; insn = NEXT_INSN(insn))
    if (DEBUG_BIND_INSN_P(insn) && reg_overlap_mentioned_p(lost, INSN_VAR_LOCATION_LOC(insn))) {
      INSN_VAR_LOCATION_LOC(insn) = gen_rtx_UNKNOWN_VAR_LOC();
      df_insn_rescan_debug_internal(insn);
    }
}

bool dies_in(rtx_insn *insn, rtx reg)
{
  return find_regno_note(insn, REG_DEAD, REGNO(reg)) || reg_set_p(reg, insn);
}

rtx_insn *private_source(rtx_insn *user, rtx reg)
{
  if (!is_general(reg) || !dies_in(user, reg))
    return NULL;
  for (rtx_insn *insn = user; (insn = previous_in_block(insn));) {
    if (reg_set_p(reg, insn))
      return register_set(insn) ? insn : NULL;
    if (CALL_P(insn) || reg_referenced_p(reg, PATTERN(insn)))
      return NULL;
  }
  return NULL;
}

void remove_source(rtx_insn *source, rtx_insn *user)
{
  forget_in_debug_info(SET_DEST(register_set(source)), source, user);
  delete_insn(source);
}

#endif
