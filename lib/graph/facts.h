/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Gives functions what the user states of them. */
#ifndef CCRH_GRAPH_FACTS_H
#define CCRH_GRAPH_FACTS_H

#include "graph/graph.h"

void attach_facts(struct call_graph *graph, const statement_list *statements);

/* Empty ones if it has none yet. */
struct function_facts *facts_of_function(struct function *function);

#endif
