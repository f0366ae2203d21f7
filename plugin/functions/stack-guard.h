/* SPDX-License-Identifier: GPL-3.0-or-later */
/* "#pragma stack_protector" and "#pragma no_stack_protector", on top of GCC's own guard. */
#ifndef CCRH_FUNCTIONS_STACK_GUARD_H
#define CCRH_FUNCTIONS_STACK_GUARD_H

#include "support/compilation.h"

void mark_stack_guard(tree function);

/* GCC decides on a guard by one global flag, in the pass "expand". These two passes stand on either
   side of it, and set the flag for one function. */
unsigned override_stack_guard(function *fun);
unsigned restore_stack_guard(function *);
bool overrides_stack_guard(function *fun);

void set_up_stack_guard();

#endif
