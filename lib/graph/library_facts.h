/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The indirect calls and the recursion of the C libraries and of the start-up code, which a user
   could not be expected to state. */
#ifndef CCRH_GRAPH_LIBRARY_FACTS_H
#define CCRH_GRAPH_LIBRARY_FACTS_H

#include "graph/graph.h"

/* The graph must have been traced once. Functions that gain targets are marked as not traced. */
void attach_library_facts(struct call_graph *graph);

/* Out of memory, newlib's conversion of a number prints a message and ends the program. That path
   would double the stack of every printf. */
void drop_library_assertions(struct call_graph *graph);

#endif
