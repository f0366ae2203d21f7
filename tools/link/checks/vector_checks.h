/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Whether the vectors and the handlers fit each other. */
#ifndef CCRH_LINK_CHECKS_VECTOR_CHECKS_H
#define CCRH_LINK_CHECKS_VECTOR_CHECKS_H

#include "link/checks/graph_context.h"

void check_vectors(const struct graph_check *check);

#endif
