/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What changed between two builds. Sections, components and symbols are matched by name. */
#ifndef CCRH_SIZE_DIFFERENCE_H
#define CCRH_SIZE_DIFFERENCE_H

#include "size/usage.h"

/* What only one build has is 0 in the other. */
struct change {
  uint64_t old, new;
};

struct sum_change {
  const char *name;
  struct change rom, ram;
};

/* Of a size or of an address. */
struct named_change {
  const char *name;
  struct change value;
};

typedef VECTOR(struct sum_change) sum_change_list;
typedef VECTOR(struct named_change) named_change_list;

/* The lists have only what changed, the largest change first. */
struct difference {
  struct sum_change total;
  sum_change_list sections, components, cores;
  named_change_list moves;   /* the sections that start elsewhere, by their new address */
  named_change_list symbols; /* by their names in C; empty unless both builds have symbols */
};

struct difference find_difference(const struct usage *old, const struct usage *new);

static inline int64_t growth_of(struct change change)
{
  return (int64_t)(change.new - change.old);
}

#endif
