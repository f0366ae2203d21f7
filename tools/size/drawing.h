/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The parts of the page that are drawn to scale. */
#ifndef CCRH_SIZE_DRAWING_H
#define CCRH_SIZE_DRAWING_H

#include "size/regions.h"

#include <stdio.h>

/* The whole region, and then each run of sections in it, enlarged. */
void draw_region(FILE *out, const struct region *region);

/* One section at the full width, with its symbols. */
void draw_section(FILE *out, const struct stretch *stretch);

/* The style sheet's name for a section's colour. */
const char *colour_class(enum holding holding);

/* The id of the stretch's row in the table, which the drawing links to. */
const char *row_id(const struct region *region, const struct stretch *stretch);

#endif
