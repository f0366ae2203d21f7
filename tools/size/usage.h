/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How much ROM and RAM a set of objects or images takes, summed in several ways. */
#ifndef CCRH_SIZE_USAGE_H
#define CCRH_SIZE_USAGE_H

#include "base/table.h"
#include "size/inputs.h"
#include "size/regions.h"

#define NO_CORE_NAME "(none)"

struct sum {
  const char *name;
  uint64_t rom, ram;
};

struct sums {
  VECTOR(struct sum *) rows; /* the largest first */
  struct table by_name;
};

/* One -cpu range. Objects have no addresses yet, so for them it is all the ranges of one type. */
struct fill {
  enum memory_type type;
  const struct range *range; /* null for objects */
  uint64_t used, capacity;
};

struct sized_symbol {
  const char *name, *section, *file;
  uint64_t size;
  uint64_t address; /* 0 in an object */
  const char *name_in_c;
};

struct usage {
  struct sum total;
  struct sums sections, components, cores;
  VECTOR(struct fill) fills;
  VECTOR(struct sized_symbol) symbols; /* the largest first */
  size_t linked_files;                 /* without one there are no blocks and no regions */
  block_list blocks;
  region_list regions;
};

struct usage measure_usage(const struct size_inputs *inputs, const range_list *ranges);

/* Whether any section has the suffix of a core. */
bool names_a_core(const struct usage *usage);

#endif
