/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How much ROM and RAM a set of objects or images takes, summed in several ways. */
#ifndef CCRH_SIZE_USAGE_H
#define CCRH_SIZE_USAGE_H

#include "object/elf_file.h"
#include "ccrh/memory_map.h"
#include "base/table.h"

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
};

struct usage {
  struct sum total;
  struct sums sections, components, cores;
  VECTOR(struct fill) fills;
  VECTOR(struct sized_symbol) symbols; /* the largest first */
};

/* FILES are all objects or all images; anything else is reported as an error. */
struct usage measure_usage(const elf_file_list *files, const range_list *ranges);

#endif
