/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which output sections a link has, and what is to be done with each. */
#ifndef CCRH_LINK_LAYOUT_OUTPUT_SECTIONS_H
#define CCRH_LINK_LAYOUT_OUTPUT_SECTIONS_H

#include "link/layout/layout.h"

/* Fills in LAYOUT's sections, from its options and its program. */
void collect_sections(struct layout *layout);

#endif
