/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "compact/compact.h"

#include "inline-asm/out-of-line-copy.h"
#include "sections/code-options.h"

#if CCRH_RH850

static decltype(targetm.rtx_costs) previous_price;
static int flags_before, omitted_frame_pointer;
static const int CHANGED_FLAGS = MASK_PROLOG_FUNCTION | MASK_EP;

static bool applies, has_register_variable;

bool is_compact(function *)
{
  return applies;
}

bool may_rework_registers(function *fun)
{
  return applies && !has_register_variable && !fun->calls_setjmp && !fun->has_nonlocal_label;
}

/* At -O0 the debugger is told one place for it, which must then hold it throughout. */
static bool find_register_variable(function *fun)
{
  unsigned i;
  tree decl;
  FOR_EACH_LOCAL_DECL (fun, i, decl)
    if (VAR_P(decl) && DECL_REGISTER(decl) && !DECL_ARTIFICIAL(decl))
      return true;
  for (decl = DECL_ARGUMENTS(fun->decl); decl; decl = DECL_CHAIN(decl))
    if (DECL_REGISTER(decl))
      return true;
  return false;
}

/* GCC asks for most prices only once, so in lto1 one function decides for all. */
static bool has_compact_prices()
{
  static ccrh_choice answer;
  if (answer == CCRH_UNSAID) {
    cgraph_node *node = running_in_lto1() ? symtab->first_function_with_gimple_body() : NULL;
    answer = (node ? code_options_of(node->decl).compact : ccrh_opts.compact) ? CCRH_YES : CCRH_NO;
  }
  return answer == CCRH_YES;
}

/* Each is one instruction, which the back end allows for only under -mv850e. */
static bool price(rtx value, machine_mode mode, int outer_code, int operand, int *total, bool speed)
{
  rtx_code code = GET_CODE(value);
  bool divides = code == DIV || code == UDIV || code == MOD || code == UMOD;
  bool is_word = mode == SImode || mode == HImode || mode == QImode;
  if (!is_word || !(code == MULT || (divides && !speed)) || !has_compact_prices())
    return previous_price(value, mode, outer_code, operand, total, speed);
  *total = COSTS_N_INSNS(2) - 1;
  return true;
}

void set_up_compact()
{
  if (ccrh_opts.compact && !TARGET_V850E3V5_UP)
    error("ccrh option %<compact%> needs %<-mv850e3v5%>");
  if (ccrh_opts.compact || running_in_lto1())
    WRAP_HOOK(targetm.rtx_costs, previous_price, price);
}

void tune_back_end()
{
  flags_before = target_flags;
  omitted_frame_pointer = flag_omit_frame_pointer;
  applies = code_options_of(cfun->decl).compact && TARGET_V850E3V5_UP && !is_asm_copy(cfun) &&
            !v850_interrupt_function_p(cfun->decl);
  if (!applies)
    return;
  has_register_variable = !optimize && find_register_variable(cfun);
  /* Both are off only at -O0, and a debugger needs neither to be. */
  if (!(target_flags_explicit & MASK_PROLOG_FUNCTION))
    target_flags |= MASK_PROLOG_FUNCTION;
  if (!optimize && !global_options_set.x_flag_omit_frame_pointer && !flag_exceptions)
    flag_omit_frame_pointer = true;
}

void untune_back_end()
{
  flag_omit_frame_pointer = omitted_frame_pointer;
  target_flags = (target_flags & ~CHANGED_FLAGS) | (flags_before & CHANGED_FLAGS);
}

#else

void set_up_compact()
{
  if (ccrh_opts.compact)
    error("ccrh option %<compact%> needs a GCC for the RH850");
}

#endif
