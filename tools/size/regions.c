/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "size/regions.h"

#include "base/word_list.h"
#include "size/order.h"

#include <string.h>

/* Without a range that says otherwise, what lies this far apart is taken to be two memories. */
enum { WIDEST_GUESSED_GAP = 1 << 20 };

typedef VECTOR(struct stretch) stretch_list;

/* The next address above ADDRESS at which a range starts or has ended. */
static uint64_t next_border(const range_list *ranges, uint64_t address)
{
  uint64_t border = UINT64_MAX;
  for (EACH(range, *ranges)) {
    uint64_t edge = range->first > address ? range->first : range->last + UINT64_C(1);
    if (edge > address && edge < border)
      border = edge;
  }
  return border;
}

static int by_start(const void *a, const void *b)
{
  const struct stretch *first = a, *second = b;
  int order = compare_numbers(first->start, second->start);
  order = order ? order : compare_numbers(second->end, first->end);
  return order ? order : strcmp(first->block->name, second->block->name);
}

static stretch_list cut_at_borders(const block_list *blocks, const range_list *ranges)
{
  stretch_list pieces = {0};
  for (EACH(block, *blocks))
    for (uint64_t start = block->address, end = start + block->section->size; start < end;) {
      uint64_t border = next_border(ranges, start), cut = border < end ? border : end;
      APPEND(pieces, (struct stretch){.block = block, .start = start, .end = cut});
      start = cut;
    }
  SORT(pieces, by_start);
  return pieces;
}

/* While a region is being filled, its END is the highest one so far. */
static void extend_with_gap(struct region *region, uint64_t end)
{
  if (region->end < end) {
    APPEND(region->stretches, (struct stretch){.start = region->end, .end = end});
    region->end = end;
  }
}

static void extend(struct region *region, struct stretch piece)
{
  extend_with_gap(region, piece.start);
  piece.is_overlaid = piece.start < region->end;
  APPEND(region->stretches, piece);
  if (region->end < piece.end) {
    region->used += piece.end - region->end;
    region->end = piece.end;
  }
}

static bool continues(const struct region *run, const struct stretch *piece,
                      const range_list *ranges)
{
  return piece->start < run->end ||
         (run->type == piece->block->type && piece->start - run->end < WIDEST_GUESSED_GAP &&
          piece->start < next_border(ranges, run->start));
}

static int by_address(const void *a, const void *b)
{
  return compare_numbers(((const struct region *)a)->start, ((const struct region *)b)->start);
}

static struct region fill_range(const struct range *range, const stretch_list *pieces)
{
  struct region region = {
      .range = range, .type = range->type, .start = range->first, .end = range->first};
  for (EACH(piece, *pieces))
    if (range->first <= piece->start && piece->start <= range->last)
      extend(&region, *piece);
  extend_with_gap(&region, range->last + UINT64_C(1));
  return region;
}

region_list find_regions(const block_list *blocks, const range_list *ranges)
{
  region_list regions = {0};
  stretch_list pieces = cut_at_borders(blocks, ranges);
  for (EACH(piece, pieces)) {
    if (range_holding(ranges, piece->start))
      continue;
    if (!regions.count || !continues(&regions.items[regions.count - 1], piece, ranges))
      APPEND(regions, (struct region){
                          .type = piece->block->type, .start = piece->start, .end = piece->start});
    extend(&regions.items[regions.count - 1], *piece);
  }
  for (EACH(range, *ranges))
    APPEND(regions, fill_range(range, &pieces));
  SORT(regions, by_address);
  return regions;
}

const char *remark_on(const struct stretch *stretch, bool names_file)
{
  const struct block *block = stretch->block;
  word_list remarks = {0};
  if (block->is_rom_side)
    APPEND(remarks, format_text("copied to %s", block->section->name));
  else if (block->section->rom_name)
    APPEND(remarks, format_text("copy of %s", block->section->rom_name));
  if (stretch->is_overlaid)
    APPEND(remarks, "overlaid");
  if (stretch->end - stretch->start != block->section->size)
    APPEND(remarks, "in part");
  if (names_file)
    APPEND(remarks, format_text("in %s", block->file));
  return join_words(&remarks);
}
