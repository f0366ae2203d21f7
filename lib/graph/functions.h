/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The nodes of the graph, by address and by name. */
#ifndef CCRH_GRAPH_FUNCTIONS_H
#define CCRH_GRAPH_FUNCTIONS_H

#include "graph/graph.h"

static inline uint32_t *mark_at(const struct area *area, uint32_t address)
{
  return &area->marks[(address - area->start) / 2];
}

/* Null if none is known to start there. AREA is code that holds ADDRESS. */
static inline struct function *known_function(const struct call_graph *graph,
                                              const struct area *area, uint32_t address)
{
  uint32_t mark = *mark_at(area, address);
  return mark ? graph->functions.items[mark - 1] : NULL;
}

static inline bool has_size(const struct function *function)
{
  return function->end != function->start;
}

/* Adds it if it is new. A null AREA is for an address at which the image has no code. */
struct function *function_at(struct call_graph *graph, struct area *area, uint32_t address);

/* One for each symbol of a function, and for each global label in code. */
void add_named_functions(struct call_graph *graph);

/* Whether SYMBOL is NAME in C, or a copy that the optimiser made of that. */
bool is_symbol_of(const char *symbol, const char *name);

function_list functions_named_in_c(struct call_graph *graph, const char *pattern);

/* All that PATTERN names in C, or failing that in assembly. It may also be an address after 0x. */
function_list functions_named(struct call_graph *graph, const char *pattern);

#endif
