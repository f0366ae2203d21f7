/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How much stack each function needs with all that it calls, as far as that is known. */
#ifndef CCRH_GRAPH_STACK_DEPTH_H
#define CCRH_GRAPH_STACK_DEPTH_H

#include "graph/graph.h"

/* BYTES are this step's own. With REPEATS, they stand for that many more turns of a recursion. */
struct chain_step {
  const struct function *function;
  uint64_t bytes, repeats;
};

struct found_gap {
  const struct function *function;
  enum gap_kind kind;
  uint32_t site;
};

typedef VECTOR(struct found_gap) gap_list;

struct stack_need {
  uint64_t bytes; /* a lower limit if there are gaps */
  VECTOR(struct chain_step) chain;
  gap_list gaps;
  bool enables_interrupts;
  unsigned traps;
};

struct stack_depths *find_stack_depths(const struct call_graph *graph);

/* On the stack with which FUNCTION is entered, or on the OWN one if that is not null. */
struct stack_need stack_need_of(struct stack_depths *depths, const struct function *function,
                                const struct own_stack *own);

#endif
