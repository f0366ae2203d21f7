/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The option Xvolatile: every variable outside a function is volatile. */
#ifndef CCRH_DIALECT_VOLATILE_VARIABLES_H
#define CCRH_DIALECT_VOLATILE_VARIABLES_H

#include "support/compilation.h"

void make_variable_volatile(tree decl);

/* For *(array + i), which the front end takes for an access through a plain pointer. */
void make_array_accesses_volatile(tree function);

#endif
