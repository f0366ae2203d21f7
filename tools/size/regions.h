/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where sections lie in memory, and the gaps between them. */
#ifndef CCRH_SIZE_REGIONS_H
#define CCRH_SIZE_REGIONS_H

#include "ccrh/memory_map.h"
#include "size/firmware.h"

/* A section at one address. A -rom pair makes two. */
struct block {
  const struct firmware_section *section;
  const char *name, *component, *file;
  uint64_t address;
  enum memory_type type;
  bool is_rom_side;
};

typedef VECTOR(struct block) block_list;

/* A block, or as much of it as lies in one region; or a gap. END is one past the last byte. */
struct stretch {
  const struct block *block; /* null for a gap */
  uint64_t start, end;
  bool is_overlaid; /* it starts within an earlier stretch */
};

/* A -cpu range, or else a run of sections that lie near each other outside the ranges. */
struct region {
  const struct range *range; /* null for such a run */
  enum memory_type type;
  uint64_t start, end;
  uint64_t used;                    /* the branches of an overlay count once */
  VECTOR(struct stretch) stretches; /* by address; they cover the region */
};

typedef VECTOR(struct region) region_list;

/* By address. The result points into BLOCKS and RANGES. */
region_list find_regions(const block_list *blocks, const range_list *ranges);

/* What a reader should know beside the name, such as "copied to .data.R". May be empty. */
const char *remark_on(const struct stretch *stretch, bool names_file);

#endif
