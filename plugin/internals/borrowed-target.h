/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Letting C subtract two pointers whose targets differ in type.

   Why: the front end compares the targets itself, and no hook can overrule it.
   Relies on: the hook "invalid_binary_op" coming just before that comparison, and
   "invalid_conversion" just after it. In between, the right pointer's type has the left one's
   target.
   Test: ccrh.internals/borrowed-target.c */
#ifndef CCRH_INTERNALS_BORROWED_TARGET_H
#define CCRH_INTERNALS_BORROWED_TARGET_H

#include "support/compilation.h"

/* ALLOWS gets the pointer types of each subtraction. */
void allow_pointer_differences(bool (*allows)(tree left, tree right));

#endif
