/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Hanging steps on GCC's events and between its passes. Steps at one place run in the order in
   which they were added, which GCC's own lists do not promise. Only pipeline.cc uses this. */
#ifndef CCRH_SCHEDULE_H
#define CCRH_SCHEDULE_H

#include "support/compilation.h"

void on_event(plugin_event event, void (*step)());

/* For the events that pass a declaration. */
void on_event(plugin_event event, void (*step)(tree decl));

/* After the last declaration and before any analysis, even if there were errors. */
void on_end_of_parse(void (*step)());

typedef unsigned pass_body(function *);
typedef bool pass_gate(function *);

/* The pass runs next to the first of GCC's passes that is called NEIGHBOUR, on the functions for
   which GATE, if any, is true. -fdump-tree-all and -fdump-rtl-all write its result. */
void add_pass_before(const char *neighbour, opt_pass_type type, const char *name, pass_body *body,
                     pass_gate *gate = NULL);
void add_pass_after(const char *neighbour, opt_pass_type type, const char *name, pass_body *body,
                    pass_gate *gate = NULL);

#endif
