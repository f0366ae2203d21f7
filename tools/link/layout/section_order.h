/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The order of the output sections in memory. */
#ifndef CCRH_LINK_LAYOUT_SECTION_ORDER_H
#define CCRH_LINK_LAYOUT_SECTION_ORDER_H

#include "link/layout/layout.h"

/* Fills in LAYOUT's groups, from its sections and -start. */
void place_sections(struct layout *layout);

#endif
