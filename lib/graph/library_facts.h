/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The indirect calls and the recursion of newlib and of the start-up code, which a user could not
   be expected to state. */
#ifndef CCRH_GRAPH_LIBRARY_FACTS_H
#define CCRH_GRAPH_LIBRARY_FACTS_H

#include "graph/graph.h"

/* A target that is not linked cannot be called, so these may name functions that are absent. */
statement_list library_statements(struct call_graph *graph);

#endif
