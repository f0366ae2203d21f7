/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The two parts of rlink's map that list symbols. */
#ifndef CCRH_LINK_MAP_SYMBOL_LISTS_H
#define CCRH_LINK_MAP_SYMBOL_LISTS_H

#include "link/map/references.h"

#include <stdio.h>

/* The start of a line with START, END and SIZE. */
void put_extent(FILE *out, uint32_t address, uint32_t size);

/* With no REFERENCES, they are not counted. */
void put_symbol_list(FILE *out, const struct placed_program *program,
                     const struct table *references);

void put_cross_references(FILE *out, const struct placed_program *program,
                          const struct table *references);

#endif
