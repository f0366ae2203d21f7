/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Outside a recursion, the depth is the longest path. Within one, a path is cut wherever it enters
   a head. So it has a first piece, then as many turns from head to head as the stated activations
   allow, and a last piece. Each is taken at its longest. Where nothing is stated there are no
   turns, and the result is a depth that the code can reach, but no limit. */
#include "graph/stack_depth.h"

#include "graph/components.h"

struct piece {
  uint64_t bytes;
  const struct edge *edge; /* the first; null where the path ends in the function's own frame */
};

struct depth {
  struct piece last, to_head; /* TO_HEAD has no edge outside a recursion */
  uint64_t bytes;
  const struct recursion *recursion; /* null if the deepest path is LAST */
  bool is_unbounded_head, leads_to_gap, enables_interrupts;
  unsigned traps, visit;
};

struct recursion {
  uint64_t turns, turn_bytes;
  const struct function *last_head;
};

struct stack_depths {
  struct components components;
  struct depth *of;
  unsigned visit;
};

static uint64_t stated_use(const struct function *function)
{
  return function->facts ? function->facts->stack_use : 0;
}

static uint64_t bytes_at(const struct function *function, const struct edge *edge)
{
  return (edge ? edge->place.depth : function->frame) + stated_use(function);
}

static bool is_open(const struct function *function, const struct gap *gap, uint32_t top)
{
  return gap->place.top == top && !(function->facts && function->facts->has_stack_use);
}

static void take_longer(struct piece *piece, uint64_t bytes, const struct edge *edge)
{
  if (bytes > piece->bytes || (bytes == piece->bytes && !piece->edge))
    *piece = (struct piece){bytes, edge};
}

static bool is_inner(const struct stack_depths *depths, const struct function *function,
                     const struct edge *edge)
{
  return depths->components.number[function->index] ==
         depths->components.number[edge->callee->index];
}

static void measure_pieces(struct stack_depths *depths, const struct function *function)
{
  struct depth *depth = &depths->of[function->index];
  depth->last.bytes = bytes_at(function, NULL);
  for (EACH(edge, function->edges)) {
    if (!shares_stack(edge))
      continue;
    const struct depth *callee = &depths->of[edge->callee->index];
    uint64_t own = bytes_at(function, edge);
    if (!is_inner(depths, function, edge)) {
      take_longer(&depth->last, own + callee->bytes, edge);
    } else if (depths->components.is_head[edge->callee->index]) {
      take_longer(&depth->to_head, own, edge);
    } else {
      take_longer(&depth->last, own + callee->last.bytes, edge);
      take_longer(&depth->to_head, own + callee->to_head.bytes, edge);
    }
  }
  depth->bytes = depth->last.bytes;
}

static void measure_recursion(struct stack_depths *depths, struct function *const *members,
                              size_t count)
{
  struct recursion *recursion = allocate(sizeof *recursion);
  for (size_t i = 0; i < count; i++) {
    const struct depth *depth = &depths->of[members[i]->index];
    if (!depths->components.is_head[members[i]->index])
      continue;
    recursion->turns += members[i]->facts ? members[i]->facts->activations : 0;
    if (depth->to_head.bytes > recursion->turn_bytes)
      recursion->turn_bytes = depth->to_head.bytes;
    if (!recursion->last_head ||
        depth->last.bytes > depths->of[recursion->last_head->index].last.bytes)
      recursion->last_head = members[i];
  }
  if (!recursion->last_head)
    return;
  recursion->turns -= recursion->turns != 0;
  uint64_t rest =
      recursion->turns * recursion->turn_bytes + depths->of[recursion->last_head->index].last.bytes;
  for (size_t i = 0; i < count; i++) {
    const struct function *function = members[i];
    struct depth *depth = &depths->of[function->index];
    bool is_head = depths->components.is_head[function->index];
    uint64_t bytes = (is_head ? 0 : depth->to_head.bytes) + rest;
    /* Jumps alone may go round for ever. */
    depth->is_unbounded_head =
        is_head && recursion->turn_bytes && !(function->facts && function->facts->activations);
    if (bytes > depth->bytes) {
      depth->bytes = bytes;
      depth->recursion = recursion;
    }
  }
}

static void share_properties(struct stack_depths *depths, struct function *const *members,
                             size_t count)
{
  bool leads_to_gap = false, enables_interrupts = false;
  unsigned traps = 0;
  for (size_t i = 0; i < count; i++) {
    const struct function *function = members[i];
    leads_to_gap |= depths->of[function->index].is_unbounded_head;
    enables_interrupts |= function->enables_interrupts;
    traps |= function->traps;
    for (EACH(gap, function->gaps))
      leads_to_gap |= is_open(function, gap, 0);
    for (EACH(edge, function->edges))
      if (shares_stack(edge)) {
        const struct depth *callee = &depths->of[edge->callee->index];
        leads_to_gap |= callee->leads_to_gap;
        enables_interrupts |= callee->enables_interrupts;
        traps |= callee->traps;
      }
  }
  for (size_t i = 0; i < count; i++) {
    struct depth *depth = &depths->of[members[i]->index];
    depth->leads_to_gap = leads_to_gap;
    depth->enables_interrupts = enables_interrupts;
    depth->traps = traps;
  }
}

struct stack_depths *find_stack_depths(const struct call_graph *graph)
{
  size_t count = graph->functions.count;
  struct stack_depths *depths = allocate(sizeof *depths);
  depths->components = find_components(graph);
  depths->of = allocate(count * sizeof *depths->of);
  struct function *const *order = depths->components.order;
  const uint32_t *number = depths->components.number;
  for (size_t first = 0, end = 0; first < count; first = end) {
    bool has_head = false;
    for (; end < count && number[order[end]->index] == number[order[first]->index]; end++) {
      measure_pieces(depths, order[end]);
      has_head |= depths->components.is_head[order[end]->index];
    }
    if (has_head)
      measure_recursion(depths, order + first, end - first);
    share_properties(depths, order + first, end - first);
  }
  return depths;
}

static void add_chain(const struct stack_depths *depths, const struct function *function,
                      struct stack_need *need)
{
  for (bool may_turn = true; function;) {
    const struct recursion *recursion = may_turn ? depths->of[function->index].recursion : NULL;
    while (recursion && !depths->components.is_head[function->index]) {
      const struct edge *edge = depths->of[function->index].to_head.edge;
      APPEND(need->chain, (struct chain_step){function, bytes_at(function, edge), 0});
      function = edge->callee;
    }
    if (recursion && recursion->turns)
      APPEND(need->chain, (struct chain_step){function, recursion->turns * recursion->turn_bytes,
                                              recursion->turns});
    function = recursion ? recursion->last_head : function;
    const struct edge *edge = depths->of[function->index].last.edge;
    APPEND(need->chain, (struct chain_step){function, bytes_at(function, edge), 0});
    may_turn = edge && !is_inner(depths, function, edge);
    function = edge ? edge->callee : NULL;
  }
}

static void add_gaps(struct stack_depths *depths, const struct function *root, uint32_t top,
                     struct stack_need *need)
{
  VECTOR(const struct function *) reached = {0};
  APPEND(reached, root);
  depths->visit++;
  if (!top)
    depths->of[root->index].visit = depths->visit;
  for (size_t i = 0; i < reached.count; i++, top = 0) {
    const struct function *function = reached.items[i];
    if (!top && depths->of[function->index].is_unbounded_head)
      APPEND(need->gaps, (struct found_gap){function, GAP_RECURSION, function->start});
    for (EACH(gap, function->gaps))
      if (is_open(function, gap, top))
        APPEND(need->gaps, (struct found_gap){function, gap->kind, gap->site});
    for (EACH(edge, function->edges)) {
      struct depth *callee = &depths->of[edge->callee->index];
      if (edge->kind != EDGE_HELPER && edge->place.top == top && callee->leads_to_gap &&
          callee->visit != depths->visit) {
        callee->visit = depths->visit;
        APPEND(reached, edge->callee);
      }
    }
  }
}

struct stack_need stack_need_of(struct stack_depths *depths, const struct function *function,
                                const struct own_stack *own)
{
  const struct depth *depth = &depths->of[function->index];
  struct stack_need need = {.bytes = depth->bytes,
                            .enables_interrupts = depth->enables_interrupts,
                            .traps = depth->traps};
  add_gaps(depths, function, own ? own->top : 0, &need);
  if (!own) {
    add_chain(depths, function, &need);
    return need;
  }
  struct piece deepest = {own->depth, NULL};
  need.enables_interrupts = function->enables_interrupts;
  need.traps = function->traps;
  for (EACH(edge, function->edges))
    if (edge->kind != EDGE_HELPER && edge->place.top == own->top) {
      const struct depth *callee = &depths->of[edge->callee->index];
      take_longer(&deepest, edge->place.depth + callee->bytes, edge);
      need.enables_interrupts |= callee->enables_interrupts;
      need.traps |= callee->traps;
    }
  need.bytes = deepest.bytes + stated_use(function);
  uint64_t own_bytes = deepest.edge ? bytes_at(function, deepest.edge) : need.bytes;
  APPEND(need.chain, (struct chain_step){function, own_bytes, 0});
  if (deepest.edge)
    add_chain(depths, deepest.edge->callee, &need);
  return need;
}
