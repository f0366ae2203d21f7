/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "functions/stack-guard.h"

#include "support/attributes.h"
#include "functions/function-pragmas.h"

static tree (*previous_guard)();
static int saved_flag;

void mark_stack_guard(tree function)
{
  bool is_failure_routine =
      DECL_NAME(function) && id_equal(DECL_NAME(function), "__stack_chk_fail");
  const ccrh_request *request = request_for(function, CCRH_STACK_PROTECTOR);
  if (request && !is_failure_routine) {
    keep_whole(function);
    mark_number(function, GUARD_MARK, request->has_guard ? request->guard : CCRH_DEFAULT_GUARD);
  } else if (request_for(function, CCRH_NO_STACK_PROTECTOR) ||
             (is_failure_routine && in_ccrh_dialect())) {
    mark_number(function, NO_GUARD_MARK, 0);
  } else if (ccrh_opts.has_guard) {
    mark_number(function, FLAG_GUARD_MARK, ccrh_opts.guard);
  }
  /* Its calls are made after LTO has dropped what nothing calls. */
  if (flag_generate_lto && is_failure_routine)
    DECL_PRESERVE_P(function) = true;
}

/* Other back ends need the guard to be a variable, which their C library provides. */
static tree guard_value()
{
  uint64_t guard;
  if (current_function_decl && (marked_number(current_function_decl, GUARD_MARK, &guard) ||
                                marked_number(current_function_decl, FLAG_GUARD_MARK, &guard)))
    return build_int_cstu(ptr_type_node, guard);
  return previous_guard();
}

bool overrides_stack_guard(function *fun)
{
  return marked_number(fun->decl, GUARD_MARK, NULL) ||
         marked_number(fun->decl, NO_GUARD_MARK, NULL);
}

unsigned override_stack_guard(function *fun)
{
  WRAP_HOOK(flag_stack_protect, saved_flag,
            marked_number(fun->decl, GUARD_MARK, NULL) ? SPCT_FLAG_ALL : 0);
  return 0;
}

unsigned restore_stack_guard(function *)
{
  flag_stack_protect = saved_flag;
  return 0;
}

void set_up_stack_guard()
{

  if (CCRH_RH850)
    WRAP_HOOK(targetm.stack_protect_guard, previous_guard, guard_value);
}
