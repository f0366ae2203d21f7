/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The options that put room around sections: -aligned_section, -reserve_prefetch_area and
   -overrun_fetch. */
#ifndef CCRH_LINK_LAYOUT_SPACING_H
#define CCRH_LINK_LAYOUT_SPACING_H

#include "link/layout/layout.h"

/* The first two, for a LAYOUT whose sections have their places. */
void space_sections(struct layout *layout);

/* The third goes by addresses, so it needs a trial IMAGE of LAYOUT. It moves nothing. */
void add_overrun_sections(struct layout *layout, const struct elf_file *image);

#endif
