/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Chains and gaps in words, for the messages of the link and the table of ccrh-size. */
#ifndef CCRH_GRAPH_STACK_TEXT_H
#define CCRH_GRAPH_STACK_TEXT_H

#include "graph/stack_depth.h"

/* "main (16) > parse (40)". A very long one loses its middle. */
const char *describe_chain(const struct stack_need *need);

/* What is unknown; and the option that states it. */
const char *describe_gap(const struct found_gap *gap);
const char *remedy_for_gap(const struct found_gap *gap);

#endif
