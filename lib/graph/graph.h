/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The calls of a linked image, found in its machine code. So C, assembly, libraries and CC-RH's
   objects count alike. */
#ifndef CCRH_GRAPH_GRAPH_H
#define CCRH_GRAPH_GRAPH_H

#include "graph/areas.h"
#include "graph/statements.h"

/* A place on a stack. TOP is the address that the code itself gave to sp, or 0 for the stack with
   which the function was entered. DEPTH counts down from there. */
struct stack_place {
  uint32_t top, depth;
};

enum edge_kind {
  EDGE_CALL,
  EDGE_JUMP,  /* the callee returns in the caller's place */
  EDGE_HELPER /* its code was traced as a part of the caller, like that of a callt */
};

struct edge {
  struct function *callee;
  uint32_t site;
  struct stack_place place;
  enum edge_kind kind;
};

/* What the code does not tell. */
enum gap_kind {
  GAP_INDIRECT_CALL,
  GAP_ALLOCA,
  GAP_NO_CODE, /* the function is not in the image */
  GAP_NO_INSTRUCTION,
  GAP_RECURSION, /* only stack_depth.c finds this */
  GAP_KINDS
};

struct gap {
  enum gap_kind kind;
  uint32_t site;
  struct stack_place place;
};

/* The instruction at SITE made TOP the stack pointer, and the function itself goes DEPTH below. */
struct own_stack {
  uint32_t site, top, depth;
};

struct code_span {
  uint32_t start, end;
};

/* The instruction at SITE reads the constant at ADDRESS. */
struct constant_read {
  uint32_t site, address;
};

/* What tracing a caller needs to know. All zero is an ordinary function. */
struct call_effects {
  bool never_returns;
  bool loses_sp;          /* it may come back on the stack of another task */
  uint8_t table_register; /* whose value at the entry it gives to INTBP */
  uint32_t new_top;       /* of the stack with which it returns */
  int32_t stack_change;
};

struct function {
  struct area *area;   /* null if the image has no code there */
  uint32_t start, end; /* END is START where no symbol gives a size */
  uint32_t index;
  uint32_t frame; /* on the stack with which it is entered */
  VECTOR(struct edge) edges;
  VECTOR(struct gap) gaps;
  VECTOR(struct own_stack) own_stacks;
  VECTOR(struct code_span) spans;     /* only for a graph with references */
  VECTOR(struct constant_read) reads; /* likewise */
  uint32_t trap_site;
  unsigned traps; /* the set of their vectors */
  bool enables_interrupts;
  bool returns_to_caller, returns_at_ei_level, returns_at_fe_level; /* itself, or after jumps */
  bool is_called, is_helper, is_address_taken;
  struct function_facts *facts; /* what the user or the C library states, or null */
  struct call_effects effects;
  unsigned traced_at, changed_at; /* by the graph's clock */
};

typedef VECTOR(struct function *) function_list;
typedef VECTOR(uint32_t) address_list;

/* A slot of a table of addresses (INTBP's), or of the code at RBASE or EBASE. */
struct vector {
  struct function *handler;
  struct area *area;
  uint32_t address, offset; /* the offset is from the table's base */
  bool is_code, has_known_base;
};

struct call_graph {
  struct areas areas;
  function_list functions;
  struct function *entry; /* or null */
  VECTOR(struct vector) vectors;
  address_list table_bases, vector_bases; /* the constants that code gives to INTBP and EBASE */
  function_list outside;
  bool has_references;
  unsigned clock;
};

/* IMAGE must outlast the graph. Statements that name no function are reported as errors. */
struct call_graph *build_call_graph(const struct elf_file *image, const statement_list *statements,
                                    bool with_references);

const char *function_name(const struct function *function);

#endif
