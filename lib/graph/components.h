/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The recursions of a call graph, and an order in which callees come before their callers. */
#ifndef CCRH_GRAPH_COMPONENTS_H
#define CCRH_GRAPH_COMPONENTS_H

#include "graph/graph.h"

/* Functions that can all reach each other form a component. */
struct components {
  /* By component, and those of callees first. Within one, callees come first too, except for the
     heads: each cycle goes through a head. */
  struct function **order;
  uint32_t *number; /* of each function's component, by the function's index */
  bool *is_head;    /* likewise. A function with a stated recursion is one if it is in a cycle */
};

/* Whether the callee goes on with the stack with which the caller was entered. */
static inline bool shares_stack(const struct edge *edge)
{
  return edge->kind != EDGE_HELPER && !edge->place.top;
}

struct components find_components(const struct call_graph *graph);

#endif
