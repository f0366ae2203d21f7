/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Calls from RAM into flash that the compiler has added, such as for a division or a copy. */
#ifndef CCRH_LINK_CHECKS_ADDED_CALLS_H
#define CCRH_LINK_CHECKS_ADDED_CALLS_H

#include "link/checks/graph_context.h"

void warn_of_added_calls(const struct graph_check *check);

#endif
