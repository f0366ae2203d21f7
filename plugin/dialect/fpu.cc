/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "dialect/fpu.h"

#include "sections/code-options.h"

#if CCRH_RH850

void switch_missing_fpu_off()
{
  if (ccrh_cpus[ccrh_opts.cpu].fpu != CCRH_NO_FPU)
    return;
  if (!TARGET_SOFT_FLOAT && (global_options_set.x_target_flags & MASK_SOFT_FLOAT))
    error("ccrh option %<Xcpu=%s%> cannot be used with %<-mhard-float%>, because that core has no "
          "FPU",
          ccrh_cpus[ccrh_opts.cpu].name);
  target_flags |= MASK_SOFT_FLOAT;
}

void switch_missing_fpu_off_in_lto1()
{
  cgraph_node *node;
  FOR_EACH_DEFINED_FUNCTION (node)
    if (!TARGET_SOFT_FLOAT && code_options_of(node->decl).fpu == CCRH_NO_FPU) {
      target_flags |= MASK_SOFT_FLOAT;
      target_reinit();
    }
}

bool has_single_precision_fpu(function *fun)
{
  return TARGET_USE_FPU && code_options_of(fun->decl).fpu == CCRH_SINGLE_FPU;
}

static bool computes_with_double(rtx_insn *insn)
{
  rtx pattern = PATTERN(insn), set = single_set(insn);
  if (GET_CODE(pattern) == USE || GET_CODE(pattern) == CLOBBER || asm_noperands(pattern) >= 0 ||
      (set && OBJECT_P(SET_SRC(set))))
    return false;
  subrtx_iterator::array_type array;
  FOR_EACH_SUBRTX (i, array, pattern, NONCONST)
    if (*i && GET_MODE(*i) == DFmode)
      return true;
  return false;
}

unsigned refuse_double_instructions(function *)
{
  for (rtx_insn *insn = get_insns(); insn; insn = NEXT_INSN(insn))
    if (NONJUMP_INSN_P(insn) && computes_with_double(insn))
      error_at(INSN_LOCATION(insn),
               "GCC chose a double-precision instruction here, which the core named by %<Xcpu%> "
               "lacks; compile this file with %<-msoft-float%>");
  return 0;
}

#endif
