/* SPDX-License-Identifier: GPL-3.0-or-later */
/* --self-contained: nothing that the code of some sections can reach is elsewhere in flash. */
#ifndef CCRH_LINK_CHECKS_SELF_CONTAINED_H
#define CCRH_LINK_CHECKS_SELF_CONTAINED_H

#include "link/checks/graph_context.h"

/* The graph must have references. */
void check_self_contained(const struct graph_check *check);

#endif
