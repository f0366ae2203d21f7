/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/image/filling.h"

#include "base/report.h"

#include <inttypes.h>

/* A hash of the address, so that the same link gives the same image. */
static unsigned char random_byte(uint64_t address)
{
  uint64_t bits = address + 1;
  for (int round = 0; round < 3; round++)
    bits = (bits ^ bits >> 29) * UINT64_C(0x9e3779b97f4a7c15);
  return bits >> 56;
}

struct span whole_units(struct span gap, struct filler filler)
{
  return (struct span){gap.start, gap.end - (gap.end - gap.start) % filler.size};
}

void add_filling(piece_list *pieces, struct span gap, struct filler filler)
{
  if (gap.start >= gap.end)
    return;
  if (is_too_large(gap)) {
    report_error("filling the gap from 0x%08" PRIx64 " to 0x%08" PRIx64
                 " would take %d MiB or more",
                 gap.start, gap.end - 1, LARGEST_SPAN_MIB);
    return;
  }
  unsigned char *bytes = allocate(gap.end - gap.start);
  for (size_t i = 0; i < gap.end - gap.start; i++)
    bytes[i] = filler.is_random ? random_byte(gap.start + i)
                                : filler.value >> 8 * (filler.size - 1 - i % filler.size);
  APPEND(*pieces, (struct image_piece){gap.start, gap.end, bytes, "the filling", NULL});
}
