/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The data to which code and other data refer. In the bytes an address looks like any number, so
   this goes by the relocations that ld's --emit-relocs leaves in an image. */
#ifndef CCRH_GRAPH_REFERENCES_H
#define CCRH_GRAPH_REFERENCES_H

#include "base/table.h"
#include "graph/graph.h"

struct data_reference {
  uint32_t site;
  struct area *area;
  uint32_t address; /* it may lie just outside the area */
  bool is_read;     /* for certain; else the address may only be passed on */
};

typedef VECTOR(struct data_reference) data_reference_list;

struct reference_index {
  const struct areas *areas;
  data_reference_list *of_area; /* by site */
};

struct reference_index index_references(const struct areas *areas);

/* The graph must have been built with references. */
data_reference_list references_of_code(const struct reference_index *index,
                                       const struct function *function);

/* Of the variable at ADDRESS, or else of all up to the next label. */
data_reference_list references_of_data(const struct reference_index *index, struct area *area,
                                       uint32_t address);

#endif
