/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The base symbols: which sections decide them, and how far a section may lie from its base. */
#ifndef CCRH_LINK_LAYOUT_BASES_H
#define CCRH_LINK_LAYOUT_BASES_H

#include "link/layout/layout.h"

struct base_names {
  const char *rlink, *gnu; /* null where there is none */
};

extern const struct base_names base_symbols[CCRH_BASES];

/* The script puts these around the C library's gp-relative data. */
#define SMALL_DATA_START "__ccrh.small_data.start"
#define SMALL_DATA_END "__ccrh.small_data.end"

/* The offsets from the base that an attribute of BITS bits reaches, modulo 2^32. */
struct reach {
  int32_t lowest;
  uint32_t size;
};

struct reach reach_of(unsigned bits);
bool is_in_reach(struct reach reach, uint32_t base, uint32_t address, uint64_t size);
bool has_limited_reach(const struct section *section);

/* Null when SECTION plays no part in choosing a base. */
const struct ccrh_attribute *base_attribute(const struct section *section);

#endif
