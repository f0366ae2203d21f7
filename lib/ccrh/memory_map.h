/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The memory map of -cpu=ROM=a-b,RAM=a-b. */
#ifndef CCRH_MEMORY_MAP_H
#define CCRH_MEMORY_MAP_H

#include "base/vector.h"

#include <stdint.h>

/* FIX is rlink's word for memory that is neither, such as registers. */
enum memory_type { MEMORY_ROM, MEMORY_RAM, MEMORY_FIX, MEMORY_TYPES };
extern const char *const memory_type_names[MEMORY_TYPES];

struct range {
  enum memory_type type;
  uint32_t first, last;
};

typedef VECTOR(struct range) range_list;

enum { MOST_RANGES = 64 };

/* Where RH850 devices have their RAM, for when no -cpu range tells. */
static const struct range USUAL_RAM = {MEMORY_RAM, 0xfd000000, 0xfeffffff};

/* Adds the ranges of TEXT, or reports an error. A FIX range is cut out of those that it overlaps.
 */
bool parse_ranges(const char *text, range_list *ranges);

/* Null when ADDRESS is in none. */
const struct range *range_holding(const range_list *ranges, uint64_t address);

/* The last address of RANGE and of the ranges of its type that follow it without a gap. */
uint32_t last_contiguous_address(const range_list *ranges, const struct range *range);

#endif
