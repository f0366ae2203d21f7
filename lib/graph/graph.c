/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A function is first traced as if its callees were ordinary. Where one turns out never to return,
   or to return with another stack, its callers are traced again. */
#include "graph/graph.h"

#include "graph/facts.h"
#include "graph/functions.h"
#include "graph/library_facts.h"
#include "graph/tracer.h"
#include "graph/vectors.h"

#include <stdlib.h>

/* Only a recursion that leaves the stack changed needs more, and that is a gap anyway. */
enum { MOST_ROUNDS = 32 };

static bool is_stale(const struct function *function)
{
  for (EACH(edge, function->edges))
    if (edge->kind != EDGE_HELPER && edge->callee->changed_at >= function->traced_at)
      return true;
  return false;
}

static void trace_all(struct call_graph *graph, struct tracer *tracer)
{
  bool is_settled = false;
  for (int round = 0; !is_settled; round++) {
    is_settled = true;
    /* The list grows meanwhile. */
    for (size_t i = 0; i < graph->functions.count; i++) {
      struct function *function = graph->functions.items[i];
      if (!function->traced_at || (round < MOST_ROUNDS && is_stale(function))) {
        trace_function(tracer, function);
        is_settled = false;
      }
    }
  }
}

static int by_site(const void *a, const void *b)
{
  const struct edge *first = a, *second = b;
  const uint32_t keys[2][5] = {
      {first->site, first->callee->index, first->kind, first->place.top, ~first->place.depth},
      {second->site, second->callee->index, second->kind, second->place.top, ~second->place.depth}};
  for (size_t i = 0; i < CCRH_COUNT(keys[0]); i++)
    if (keys[0][i] != keys[1][i])
      return keys[0][i] < keys[1][i] ? -1 : 1;
  return 0;
}

static void drop_repeated_edges(struct function *function)
{
  struct edge *edges = function->edges.items;
  if (function->edges.count < 2)
    return;
  qsort(edges, function->edges.count, sizeof *edges, by_site);
  size_t last = 0;
  for (size_t i = 1; i < function->edges.count; i++)
    if (edges[i].site != edges[last].site || edges[i].callee != edges[last].callee ||
        edges[i].kind != edges[last].kind || edges[i].place.top != edges[last].place.top)
      edges[++last] = edges[i];
  function->edges.count = last + 1;
}

static bool inherit(bool *own, bool callees)
{
  bool is_new = callees && !*own;
  *own |= callees;
  return is_new;
}

static void pass_returns_through_jumps(const struct call_graph *graph)
{
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    for (size_t i = graph->functions.count; i--;) {
      struct function *function = graph->functions.items[i];
      for (EACH(edge, function->edges)) {
        if (edge->kind != EDGE_JUMP)
          continue;
        has_changed |= inherit(&function->returns_to_caller, edge->callee->returns_to_caller);
        has_changed |= inherit(&function->returns_at_ei_level, edge->callee->returns_at_ei_level);
        has_changed |= inherit(&function->returns_at_fe_level, edge->callee->returns_at_fe_level);
      }
    }
  }
}

struct call_graph *build_call_graph(const struct elf_file *image, const statement_list *statements,
                                    bool with_references)
{
  struct call_graph *graph = allocate(sizeof *graph);
  graph->areas = find_areas(image);
  graph->has_references = with_references;
  add_named_functions(graph);
  struct area *area = code_area_at(&graph->areas, NULL, image->entry);
  graph->entry = area ? function_at(graph, area, image->entry) : NULL;
  attach_facts(graph, statements);

  struct tracer *tracer = new_tracer(graph);
  find_vectors(graph);
  trace_all(graph, tracer);
  /* Only now are the bases known that the code gives to tables. */
  find_vectors(graph);
  attach_library_facts(graph);
  trace_all(graph, tracer);
  drop_library_assertions(graph);
  for (EACH(function, graph->functions)) {
    drop_repeated_edges(*function);
    for (EACH(edge, (*function)->edges))
      edge->callee->is_called |= edge->callee != *function;
  }
  pass_returns_through_jumps(graph);
  return graph;
}
