/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where a jump through a register can go. */
#ifndef CCRH_GRAPH_JUMP_TARGETS_H
#define CCRH_GRAPH_JUMP_TARGETS_H

#include "graph/graph.h"
#include "graph/values.h"

/* The jump is in AREA, and belongs to FUNCTION. False if the targets cannot all be known. */
bool find_jump_targets(const struct value_pool *pool, const struct function *function,
                       struct area *area, struct value value, address_list *targets);

#endif
