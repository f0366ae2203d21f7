/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds the image's interrupt vectors: the code at RBASE and EBASE, and the tables of INTBP. */
#ifndef CCRH_GRAPH_VECTORS_H
#define CCRH_GRAPH_VECTORS_H

#include "graph/graph.h"

/* Sets the graph's vectors, by the sections' names and the bases that tracing has found. */
void find_vectors(struct call_graph *graph);

static inline bool is_reset_vector(const struct vector *vector)
{
  return vector->is_code && !vector->offset;
}

#endif
