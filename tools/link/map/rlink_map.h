/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The map in rlink's format, and its totals. */
#ifndef CCRH_LINK_MAP_RLINK_MAP_H
#define CCRH_LINK_MAP_RLINK_MAP_H

#include "link/map/placed.h"

#include <stdio.h>

void put_total_sizes(FILE *out, const struct placed_program *program);

/* All that follows the messages, as -show asks. RELOCATED is the image with its relocations, which
   only the counts and the cross references need. */
void put_rlink_map(FILE *out, const struct placed_program *program,
                   const struct elf_file *relocated);

#endif
