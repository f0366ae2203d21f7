/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which structures were between their braces at an earlier moment of the parse.

   Why: GCC has no event for an opening brace, and a pragma may stand before the first member.
   Relies on: in C, types being numbered as they are made, and the flag that marks a type as being
   defined, for those that were declared earlier. In C++, the function "current_scope".
   Tests: ccrh.internals/open-structures.c and .cc */
#ifndef CCRH_INTERNALS_OPEN_STRUCTURES_H
#define CCRH_INTERNALS_OPEN_STRUCTURES_H

#include "support/compilation.h"

/* For each PLUGIN_FINISH_TYPE. */
void note_mentioned_structure(tree type);

/* Marks the present moment. The marks are numbered from 0. */
void mark_moment();

/* The first mark between the braces of TYPE, which is about to be laid out; or -1. */
int first_mark_within(tree type);

#endif
