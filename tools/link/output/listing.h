/* SPDX-License-Identifier: GPL-3.0-or-later */
/* -list and -total_size, for a link. */
#ifndef CCRH_LINK_OUTPUT_LISTING_H
#define CCRH_LINK_OUTPUT_LISTING_H

#include "link/image/crc.h"
#include "link/layout/layout.h"

#include <stdio.h>

/* For when the name of the list is known, and nothing has been read yet. */
void prepare_listing(const struct link_options *options);

/* Where ld is to write its own map; null if nothing needs it. */
const char *ld_map_path(const struct link_options *options);

/* Writes what is asked for in rlink's form. Returns the open map, to which a part may be added
   before finish_list_file; or null. */
FILE *write_map(const struct layout *layout, const struct elf_file *image);

/* The last part of the map. */
void put_crc_codes(FILE *out, const crc_list *crcs);

#endif
