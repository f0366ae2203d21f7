/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Whether each stack holds what its code and the handlers need. */
#ifndef CCRH_LINK_CHECKS_STACK_CHECKS_H
#define CCRH_LINK_CHECKS_STACK_CHECKS_H

#include "link/checks/graph_context.h"

void check_stacks(const struct graph_check *check);

#endif
