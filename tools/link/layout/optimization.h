/* SPDX-License-Identifier: GPL-3.0-or-later */
/* -optimize, which is ld's section collection, held back wherever rlink would drop nothing. */
#ifndef CCRH_LINK_LAYOUT_OPTIMIZATION_H
#define CCRH_LINK_LAYOUT_OPTIMIZATION_H

#include "link/layout/layout.h"

/* Decides whether the link drops what is unused, and what it spares. The sections have places. */
void plan_optimization(struct layout *layout);

/* Whether -optimize or a flag has ld collect sections. */
bool drops_sections(const struct layout *layout);

#endif
