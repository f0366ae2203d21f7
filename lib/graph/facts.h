/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Gives functions what is stated of them, by the user and for the C library. */
#ifndef CCRH_GRAPH_FACTS_H
#define CCRH_GRAPH_FACTS_H

#include "graph/graph.h"

void attach_facts(struct call_graph *graph, const statement_list *statements);

#endif
