/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tarjan's algorithm, without recursion, since a chain of calls can be long. */
#include "graph/components.h"

enum { NO_COMPONENT = 0 };

struct visit {
  struct function *function;
  size_t next_edge;
};

struct search {
  struct components *result;
  bool cuts_at_stated;
  uint32_t *entered, *lowest, *number, clock, component_count;
  bool *is_on_path, *is_head;
  struct visit *path;
  struct function **open, **finished;
  size_t path_length, open_count, finished_count;
};

static void enter(struct search *search, struct function *function)
{
  search->entered[function->index] = search->lowest[function->index] = ++search->clock;
  search->is_on_path[function->index] = true;
  search->open[search->open_count++] = function;
  search->path[search->path_length++] = (struct visit){function, 0};
}

static void lower(uint32_t *value, uint32_t other)
{
  *value = other < *value ? other : *value;
}

static void leave(struct search *search)
{
  struct function *function = search->path[--search->path_length].function;
  uint32_t index = function->index;
  search->is_on_path[index] = false;
  search->finished[search->finished_count++] = function;
  if (search->path_length)
    lower(&search->lowest[search->path[search->path_length - 1].function->index],
          search->lowest[index]);
  if (search->lowest[index] != search->entered[index])
    return;
  search->component_count++;
  while (search->number[index] == NO_COMPONENT)
    search->number[search->open[--search->open_count]->index] = search->component_count;
}

static void follow(struct search *search, const struct function *caller, struct function *callee)
{
  uint32_t index = callee->index;
  if (search->cuts_at_stated && callee->facts && callee->facts->activations &&
      search->result->number[index] == search->result->number[caller->index]) {
    search->is_head[index] = true;
  } else if (!search->entered[index]) {
    enter(search, callee);
  } else if (search->number[index] == NO_COMPONENT) {
    search->is_head[index] |= search->is_on_path[index];
    lower(&search->lowest[caller->index], search->entered[index]);
  }
}

static struct search search_graph(const struct call_graph *graph, struct components *result,
                                  bool cuts_at_stated)
{
  size_t count = graph->functions.count;
  struct search search = {.result = result,
                          .cuts_at_stated = cuts_at_stated,
                          .entered = allocate(count * sizeof(uint32_t)),
                          .lowest = allocate(count * sizeof(uint32_t)),
                          .number = allocate(count * sizeof(uint32_t)),
                          .is_on_path = allocate(count),
                          .is_head = allocate(count),
                          .path = allocate(count * sizeof(struct visit)),
                          .open = allocate(count * sizeof(struct function *)),
                          .finished = allocate(count * sizeof(struct function *))};
  for (EACH(function, graph->functions)) {
    if (!search.entered[(*function)->index])
      enter(&search, *function);
    while (search.path_length) {
      struct visit *visit = &search.path[search.path_length - 1];
      if (visit->next_edge == visit->function->edges.count) {
        leave(&search);
        continue;
      }
      const struct edge *edge = &visit->function->edges.items[visit->next_edge++];
      if (shares_stack(edge))
        follow(&search, visit->function, edge->callee);
    }
  }
  return search;
}

struct components find_components(const struct call_graph *graph)
{
  size_t count = graph->functions.count;
  struct components result = {.order = allocate(count * sizeof(struct function *))};
  struct search search = search_graph(graph, &result, false);
  size_t *next_place = allocate((search.component_count + 2) * sizeof *next_place);
  result.number = search.number;
  for (size_t i = 0; i < count; i++)
    next_place[result.number[i] + 1]++;
  for (size_t i = 0; i < search.component_count; i++)
    next_place[i + 1] += next_place[i];

  bool has_stated = false;
  for (EACH(function, graph->functions))
    has_stated |= (*function)->facts && (*function)->facts->activations;
  if (has_stated)
    search = search_graph(graph, &result, true);
  result.is_head = search.is_head;
  for (size_t i = 0; i < count; i++)
    result.order[next_place[result.number[search.finished[i]->index]]++] = search.finished[i];
  return result;
}
