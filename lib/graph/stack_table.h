/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What each entry point, task and handler needs, and what each stack must hold. */
#ifndef CCRH_GRAPH_STACK_TABLE_H
#define CCRH_GRAPH_STACK_TABLE_H

#include "graph/stack_depth.h"

struct stack_handler {
  const struct function *function;
  struct stack_need need;
  unsigned slots;       /* the vectors from which it can run at any time */
  unsigned taken_traps; /* the set of the others */
  bool is_fe_level;
};

/* An entry point or a task. */
struct stack_owner {
  const char *name;
  bool is_task;
  struct stack_need need;
  const char *stack; /* the section or variable; null if it has no name */
  uint32_t room;     /* 0 if it is unknown */
  /* The worst that can come on top, the outermost first. */
  VECTOR(const struct stack_handler *) nest;
  uint64_t handler_bytes;
  bool has_unbounded_handler;
};

struct stack_table {
  VECTOR(struct stack_owner) owners;
  VECTOR(struct stack_handler) handlers; /* the deepest first */
  gap_list gaps;                         /* of them all, each once */
};

struct stack_table make_stack_table(struct call_graph *graph, const statement_list *statements);

static inline bool handler_nests(const struct stack_handler *handler)
{
  return handler->need.enables_interrupts && !handler->is_fe_level;
}

#endif
