/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where the halves of a layout's sections lie in a linked image. */
#ifndef CCRH_LINK_LAYOUT_EXTENTS_H
#define CCRH_LINK_LAYOUT_EXTENTS_H

#include "link/layout/layout.h"

struct extent {
  const struct group *group;
  const struct slot *slot;
  uint64_t start, size;
};

typedef VECTOR(struct extent) extent_list;

/* In the order of the layout, without the empty ones. */
extent_list find_extents(const struct layout *layout, const struct elf_file *image);

/* "NAME (FIRST-LAST)". */
const char *describe_extent(const struct extent *extent);

/* Whether the image holds bytes for it. */
bool is_loaded(const struct extent *extent);

/* The -cpu range that holds ADDRESS, or null. Without -cpu, the area of the RH850's local and
   global RAM is still known. */
const struct range *memory_at(const struct layout *layout, uint64_t address);

#endif
