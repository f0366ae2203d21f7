/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Attributes that carry what a pragma asks of a function to the optimiser and to lto1. */
#ifndef CCRH_SUPPORT_ATTRIBUTES_H
#define CCRH_SUPPORT_ATTRIBUTES_H

#include "support/compilation.h"

/* Gives DECL one of GCC's own attributes. */
void add_attribute(tree decl, const char *name);

/* FUNCTION stays one function with its own entry and exit: never inlined, cloned, split or merged.
 */
void keep_whole(tree function);

/* A private attribute that holds one number. NUMBER may be null for a mere test. */
void mark_number(tree function, const char *mark, uint64_t number);
bool marked_number(tree function, const char *mark, uint64_t *number);

#endif
