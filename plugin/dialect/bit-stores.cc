/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The store starts as a volatile asm, which every pass up to combine keeps whole. After that it
   becomes the back end's own pattern, so that short addressing can give it any address:

       (set (mem/v:QI A) (asm "set1 %1,%0 # bit-field" 3))
   =>  (set (mem/v:QI A) (ior (mem/v:QI A) 8)) */
#include "dialect/bit-stores.h"

#include "rh850/access-insn.h"
#include "rh850/asm-statements.h"
#include "sections/code-options.h"

#if CCRH_RH850

/* LTO objects hold these texts. */
static const char SET_BIT[] = "set1 %1,%0 # bit-field", CLEAR_BIT[] = "clr1 %1,%0 # bit-field";

tree build_bit_store(tree byte, unsigned bit, bool value)
{
  return flag_changing_asm(value ? SET_BIT : CLEAR_BIT, asm_operand("+m", byte),
                           asm_operand("n", build_int_cst(integer_type_node, bit)), NULL_TREE);
}

unsigned recognise_bit_stores(function *)
{
  volatile_accesses_allowed allowed;
  for (rtx_insn *insn = get_insns(); insn; insn = NEXT_INSN(insn)) {
    rtx body = NONJUMP_INSN_P(insn) ? extract_asm_operands(PATTERN(insn)) : NULL_RTX;
    const char *text = body ? ASM_OPERANDS_TEMPLATE(body) : "";
    bool sets = strcmp(text, SET_BIT) == 0;
    if (!sets && strcmp(text, CLEAR_BIT) != 0)
      continue;
    rtx byte = SET_DEST(XVECEXP(PATTERN(insn), 0, 0));
    validate_change(insn, &PATTERN(insn),
                    bit_pattern(sets ? CCRH_SET_BIT : CCRH_CLEAR_BIT, byte,
                                INTVAL(ASM_OPERANDS_INPUT(body, 0))),
                    false);
  }
  return 0;
}

bool may_have_bit_stores(function *fun)
{
  return code_options_of(fun->decl).dialect;
}

#else

tree build_bit_store(tree, unsigned, bool)
{
  return NULL_TREE;
}

#endif
