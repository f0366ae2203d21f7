/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "dialect/calling-convention.h"

#if CCRH_RH850
#include "calls.h"

enum { ARGUMENT_WORDS = 4, RESULT_REGNUM = 10 };

static void (*previous_register_usage)();
static decltype(targetm.calls.function_arg) previous_register;
static decltype(targetm.calls.arg_partial_bytes) previous_partial_bytes;
static machine_mode (*previous_promote)(const_tree, machine_mode, int *, const_tree, int);

static void make_r2_scratch()
{
  previous_register_usage();
  this_target_hard_regs->x_call_used_regs[2] = true;
}

/* In the callee GCC counts the last named argument as unnamed, which would put it on the stack.
   The back end gets a copy of the state, since after an empty structure it gives up the registers.
 */
static rtx argument_register(cumulative_args_t so_far, ARGUMENT_PARAMETERS(const_tree))
{
  CUMULATIVE_ARGS copy = *(const CUMULATIVE_ARGS *)so_far.p;
  so_far.p = &copy;
  return previous_register(so_far, NAMED_ARGUMENT);
}

static int partial_bytes(cumulative_args_t so_far, ARGUMENT_PARAMETERS(tree))
{
  return previous_partial_bytes(so_far, NAMED_ARGUMENT);
}

/* Having this hook at all makes a caller pass unnamed arguments in registers. The callee stores
   them just below those on the stack, so va_list stays a plain pointer. */
static void store_variadic_registers(cumulative_args_t so_far, LAST_NAMED_PARAMETERS,
                                     int *stored_bytes, int without_code)
{
  CUMULATIVE_ARGS named = *(const CUMULATIVE_ARGS *)so_far.p;
  so_far.p = &named;
  targetm.calls.function_arg_advance(so_far, NAMED_ARGUMENT);
  int used = named.nbytes / UNITS_PER_WORD;
  if (used >= ARGUMENT_WORDS)
    return;
  *stored_bytes = (ARGUMENT_WORDS - used) * UNITS_PER_WORD;
  if (without_code)
    return;
  rtx area = gen_rtx_MEM(BLKmode, crtl->args.internal_arg_pointer);
  MEM_NOTRAP_P(area) = true;
  set_mem_align(area, BITS_PER_WORD);
  move_block_from_reg(CCRH_FIRST_ARGUMENT + used, area, ARGUMENT_WORDS - used);
}

static machine_mode promote(const_tree type, machine_mode mode, int *is_unsigned,
                            const_tree function_type, int for_return)
{
  return type && for_return == 1
             ? promote_mode(type, mode, is_unsigned)
             : previous_promote(type, mode, is_unsigned, function_type, for_return);
}

static rtx result_register(const_tree type, const_tree, bool)
{
  int is_unsigned = TYPE_UNSIGNED(type);
  return gen_rtx_REG(promote_mode(type, TYPE_MODE(type), &is_unsigned), RESULT_REGNUM);
}

void use_ccrh_calling_convention()
{
  const char *clash = TARGET_GCC_ABI ? "-mgcc-abi" : TARGET_8BYTE_ALIGN ? "-m8byte-align" : NULL;
  if (clash)
    error("ccrh option %<abi=ccrh%> cannot be used with %qs", clash);
  WRAP_HOOK(targetm.conditional_register_usage, previous_register_usage, make_r2_scratch);
  WRAP_HOOK(targetm.calls.promote_function_mode, previous_promote, promote);
  WRAP_HOOK(targetm.calls.arg_partial_bytes, previous_partial_bytes, partial_bytes);
  WRAP_HOOK(targetm.calls.function_arg, previous_register, argument_register);
  targetm.calls.function_incoming_arg = argument_register;
  targetm.calls.setup_incoming_varargs = store_variadic_registers;
  targetm.calls.function_value = result_register;
}

#endif
