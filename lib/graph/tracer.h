/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Follows every path through a function's machine code. */
#ifndef CCRH_GRAPH_TRACER_H
#define CCRH_GRAPH_TRACER_H

#include "graph/graph.h"

/* It holds the memory that one trace after another uses. */
struct tracer *new_tracer(struct call_graph *graph);

/* Fills FUNCTION in, going by the effects that its callees have now. It adds those that are new. */
void trace_function(struct tracer *tracer, struct function *function);

#endif
