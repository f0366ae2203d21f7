/* SPDX-License-Identifier: GPL-3.0-or-later */
/* "#pragma stack_protector" and "#pragma no_stack_protector", on top of GCC's own guard. */
#ifndef CCRH_FUNCTIONS_STACK_GUARD_H
#define CCRH_FUNCTIONS_STACK_GUARD_H

/* Called in lto1 too. */
void set_up_stack_guard();

#endif
