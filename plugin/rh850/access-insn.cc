/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "rh850/access-insn.h"

#if CCRH_RH850

rtx without_subreg(rtx expression)
{
  return SUBREG_P(expression) ? SUBREG_REG(expression) : expression;
}

static bool is_narrow_memory(rtx expression)
{
  machine_mode mode = GET_MODE(expression);
  return MEM_P(expression) &&
         (mode == QImode || mode == HImode || mode == SImode || mode == SFmode);
}

static unsigned size_of(rtx memory)
{
  return GET_MODE_SIZE(GET_MODE(memory)).to_constant();
}

static bool read_bit_operation(rtx set, access_insn *found)
{
  rtx source = without_subreg(SET_SRC(set));
  rtx_code code = GET_CODE(source);
  if ((code != IOR && code != AND && code != XOR) || !CONST_INT_P(XEXP(source, 1)) ||
      !rtx_equal_p(without_subreg(XEXP(source, 0)), SET_DEST(set)))
    return false;
  unsigned HOST_WIDE_INT mask = code == AND ? ~UINTVAL(XEXP(source, 1)) : UINTVAL(XEXP(source, 1));
  int bit = exact_log2(mask & GET_MODE_MASK(GET_MODE(SET_DEST(set))));
  ccrh_operation operation = code == IOR   ? CCRH_SET_BIT
                             : code == AND ? CCRH_CLEAR_BIT
                                           : CCRH_FLIP_BIT;
  *found = {{operation, 1}, &SET_DEST(set), NULL_RTX, (unsigned)bit};
  return bit >= 0;
}

bool read_access(rtx_insn *insn, access_insn *found)
{
  rtx set = NONJUMP_INSN_P(insn) ? single_set(insn) : NULL_RTX;
  if (!set)
    return false;
  rtx target = SET_DEST(set), *source = &SET_SRC(set);
  if (is_narrow_memory(target)) {
    *found = {{CCRH_STORE, size_of(target)}, &SET_DEST(set), *source, 0};
    return REG_P(without_subreg(*source)) || *source == CONST0_RTX(GET_MODE(target)) ||
           read_bit_operation(set, found);
  }
  rtx_code extension = GET_CODE(*source);
  if (extension == ZERO_EXTEND || extension == SIGN_EXTEND)
    source = &XEXP(*source, 0);
  if (!is_narrow_memory(*source) || !REG_P(without_subreg(target)))
    return false;
  *found = {{extension == ZERO_EXTEND ? CCRH_LOAD_UNSIGNED : CCRH_LOAD, size_of(*source)},
            source,
            target,
            0};
  return true;
}

bool read_base(const access_insn *found, rtx **base, int *offset)
{
  rtx *address = &XEXP(*found->memory, 0);
  bool has_offset = GET_CODE(*address) == PLUS && CONST_INT_P(XEXP(*address, 1));
  *base = has_offset ? &XEXP(*address, 0) : address;
  *offset = (has_offset ? INTVAL(XEXP(*address, 1)) : 0) + found->bit / 8;
  return REG_P(**base);
}

rtx bit_pattern(ccrh_operation operation, rtx byte, unsigned bit)
{
  rtx_code code = operation == CCRH_SET_BIT ? IOR : operation == CCRH_CLEAR_BIT ? AND : XOR;
  rtx mask = GEN_INT(code == AND ? ~(1 << bit) : 1 << bit);
  rtx result = gen_rtx_fmt_ee(code, SImode, gen_rtx_raw_SUBREG(SImode, copy_rtx(byte), 0), mask);
  rtx set = gen_rtx_SET(byte, gen_rtx_raw_SUBREG(QImode, result, 0));
  return gen_rtx_PARALLEL(VOIDmode, gen_rtvec(2, set, gen_hard_reg_clobber(CCmode, CC_REGNUM)));
}

bool change_access_address(rtx_insn *insn, const access_insn *found, rtx address)
{
  rtx memory = *found->memory;
  if (found->operand)
    return validate_change(insn, found->memory, replace_equiv_address_nv(memory, address), false);
  rtx byte = replace_equiv_address_nv(adjust_address_nv(memory, QImode, found->bit / 8), address);
  return validate_change(insn, &PATTERN(insn),
                         bit_pattern(found->access.operation, byte, found->bit % 8), false);
}

rtx assembly_pattern(const char *text, rtx output, rtx input, rtx second_input)
{
  int count = second_input ? 2 : input ? 1 : 0;
  rtvec inputs = rtvec_alloc(count), constraints = rtvec_alloc(count);
  for (int i = 0; i < count; i++) {
    rtx operand = RTVEC_ELT(inputs, i) = i ? second_input : input;
    RTVEC_ELT(constraints, i) = gen_rtx_ASM_INPUT_loc(REG_P(operand) ? GET_MODE(operand) : Pmode,
                                                      REG_P(operand) ? "r" : "i", UNKNOWN_LOCATION);
  }
  rtx body = gen_rtx_ASM_OPERANDS(output ? GET_MODE(output) : VOIDmode, ggc_strdup(text),
                                  output ? "=r" : "", 0, inputs, constraints, rtvec_alloc(0),
                                  UNKNOWN_LOCATION);
  return output ? gen_rtx_SET(output, body) : body;
}

void replace_pattern(rtx_insn *insn, rtx pattern)
{
  remove_reg_equal_equiv_notes(insn);
  PATTERN(insn) = pattern;
  INSN_CODE(insn) = -1;
  df_insn_rescan(insn);
}

#endif
