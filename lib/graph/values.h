/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What is known of a register at one place in the code, whichever way led there. */
#ifndef CCRH_GRAPH_VALUES_H
#define CCRH_GRAPH_VALUES_H

#include "graph/areas.h"

enum value_kind {
  VALUE_UNKNOWN,
  VALUE_CONSTANT, /* NUMBER */
  VALUE_CHOICE,   /* one of several addresses of code: the COUNT from position NUMBER of the pool */
  VALUE_ENTRY,    /* what the register NUMBER held when the function was entered */
  VALUE_STACK,    /* NUMBER above the stack whose top is BASE, as in struct stack_place */
  VALUE_IN_FRAME, /* computed from such a one; the variable that it points into has NUMBER */
  VALUE_INDEXED,  /* NUMBER + i * STRIDE, for an i below COUNT. A COUNT of 0 is no limit */
  VALUE_ELEMENT   /* NUMBER + (the WIDTH bytes at such an address from BASE) << SHIFT */
};

struct value {
  uint8_t kind, width, shift;
  bool is_signed;
  uint16_t stride, count;
  uint32_t number, base;
};

/* What merging values needs. */
struct value_pool {
  const struct areas *areas;
  VECTOR(uint32_t) choices;
  bool closes_loop; /* the other value comes by a branch backwards */
};

static inline struct value constant_value(uint32_t number)
{
  return (struct value){.kind = VALUE_CONSTANT, .number = number};
}

static inline bool is_from_sp(struct value value)
{
  return value.kind == VALUE_STACK || value.kind == VALUE_IN_FRAME;
}

/* VALUE is from sp, and something unknown has been done to it. */
static inline struct value somewhere_near(struct value value)
{
  return (struct value){.kind = VALUE_IN_FRAME, .number = value.number};
}

bool same_value(struct value a, struct value b);

/* Something that holds for both. It is KNOWN itself if that covers OTHER. */
struct value merge_values(struct value_pool *pool, struct value known, struct value other);

/* The addresses for which a constant or a choice stands. They last until the next merge. */
const uint32_t *alternatives_of(const struct value_pool *pool, const struct value *value,
                                size_t *count);

struct value sum_of(struct value a, struct value b);
struct value product_of(struct value value, uint32_t factor);
struct value masked_value(struct value value, uint32_t mask);
struct value shifted_right(struct value value, unsigned bits, bool is_signed);

/* VALUE, where a comparison has shown it to be below COUNT. */
struct value limited_value(struct value value, uint32_t count);

/* What a load from ADDRESS gives, if that is in constant memory. */
struct value loaded_value(const struct areas *areas, struct area *near, struct value address,
                          unsigned width, bool is_signed);

#endif
