/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Unnamed constants. GCC pools them by value, so each is replaced by a variable that can have a
   section. This file makes those variables, and finds the constants that the compiler creates. */
#ifndef CCRH_SECTIONS_CONSTANTS_H
#define CCRH_SECTIONS_CONSTANTS_H

#include "sections/marks.h"

/* The variable that holds VALUE in SECTION. Equal strings in one section share one. */
tree constant_variable(tree value, section_info *section);

/* Whether, at the end of the parse, all constants of the file are known to share one section. Then
   they can stay GCC's own until the optimiser is done, which saves it work. */
bool constants_can_wait();

/* A pass that runs twice, and the gates of its early and its late run. */
unsigned replace_constants(function *fun);
bool must_place_constants_early(function *);
bool may_have_placed_constants(function *);

void set_up_constants();

#endif
