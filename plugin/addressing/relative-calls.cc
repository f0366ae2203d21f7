/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Code that a program copies to RAM must call the copies, not the originals. GCC keeps the address
   of a function in a register when it calls it twice, or does not optimise, and that address is
   absolute. The first pass puts the function back into the call:

       (set (reg 40) (symbol_ref "f"))
       (call (mem (reg 40)))                =>      (call (mem (symbol_ref "f")))

   It also flags the calls that need more than the 2 MiB of jarl. The last pass writes those as
   jarl32, which the back end lacks. */
#include "addressing/relative-calls.h"

#include "addressing/address-values.h"
#include "addressing/placed-address.h"
#include "rh850/access-insn.h"
#include "sections/code-options.h"

#if CCRH_RH850

extern "C" {
#include "isa/instructions.h"
}

/* placed-address.cc has the flag below. */
enum { SYMBOL_FLAG_FAR = SYMBOL_FLAG_MACH_DEP << 4 };

rtx *callee_of(rtx_insn *call)
{
  return &XEXP(XEXP(get_call_rtx_from(call), 0), 0);
}

static bool is_in_own_section(rtx symbol)
{
  tree decl = SYMBOL_REF_DECL(symbol);
  return decl && !DECL_EXTERNAL(decl) && !DECL_WEAK(decl) && marked_section(decl) &&
         marked_section(decl) == marked_section(current_function_decl);
}

static bool is_call_through_register(rtx_insn *insn)
{
  return CALL_P(insn) && REG_P(*callee_of(insn));
}

unsigned make_calls_relative(function *fun)
{
  rtx_insn *insn = get_insns();
  while (insn && !is_call_through_register(insn))
    insn = NEXT_INSN(insn);
  if (!insn)
    return 0;

  ccrh_choice far_calls = code_options_of(fun->decl).far_calls;
  find_address_values();
  for (; insn; insn = NEXT_INSN(insn)) {
    rtx symbol = is_call_through_register(insn) ? address_value(*callee_of(insn)) : NULL_RTX;
    if (!symbol || GET_CODE(symbol) != SYMBOL_REF || !SYMBOL_REF_FUNCTION_P(symbol))
      continue;
    /* With no option, a call that went through a register keeps its reach. */
    if (far_calls == CCRH_UNSAID && !is_in_own_section(symbol)) {
      symbol = shallow_copy_rtx(symbol);
      SYMBOL_REF_FLAGS(symbol) |= SYMBOL_FLAG_FAR;
    }
    validate_change(insn, callee_of(insn), symbol, false);
  }
  delete_trivially_dead_insns(get_insns(), max_reg_num());
  return 0;
}

unsigned emit_far_calls(function *fun)
{
  bool all_are_far = code_options_of(fun->decl).far_calls == CCRH_YES;
  for (rtx_insn *insn = get_insns(), *next; insn; insn = next) {
    next = NEXT_INSN(insn);
    rtx symbol = CALL_P(insn) ? *callee_of(insn) : NULL_RTX;
    if (!symbol || GET_CODE(symbol) != SYMBOL_REF ||
        !(all_are_far || (SYMBOL_REF_FLAGS(symbol) & SYMBOL_FLAG_FAR)))
      continue;
    /* GNU as has no jarl32 for this core. The distance counts from the opcode, 2 bytes earlier. */
    char *text = xasprintf(".hword %#x # %s\n\t.reloc ., %s, %%0+2; .long 0",
                           CCRH_FAR_JUMP_OPCODE | (SIBLING_CALL_P(insn) ? 0 : CCRH_LP),
                           SIBLING_CALL_P(insn) ? "jr32" : "jarl32",
                           ccrh_relocation_name(CCRH_RELOCATE_FROM_PC, TARGET_GCC_ABI));
    emit_insn_before_setloc(assembly_pattern(text, NULL_RTX, symbol), insn, INSN_LOCATION(insn));
    free(text);
    remove_insn(insn);
  }
  return 0;
}

bool has_relative_calls(function *fun)
{
  code_options options = code_options_of(fun->decl);
  return (options.dialect || options.compact || options.far_calls != CCRH_UNSAID) &&
         TARGET_V850E3V5_UP && !TARGET_LONG_CALLS;
}

#endif
