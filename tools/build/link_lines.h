/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The paths in a project's options for rlink. Outputs come first, for all projects, since an input
   may be the output of any. */
#ifndef CCRH_BUILD_LINK_LINES_H
#define CCRH_BUILD_LINK_LINES_H

#include "build/plan.h"

/* Returns the project's lines with their outputs moved, and with nested files in their places. */
word_list move_link_outputs(struct plan *plan, struct link_step *link);

/* Appends those LINES to the step, with their inputs found. */
void move_link_inputs(const struct plan *plan, struct link_step *link, const word_list *lines);

#endif
