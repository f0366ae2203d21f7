/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/image/pieces.h"

#include <stdlib.h>
#include <string.h>

static int compare_pieces(const void *left, const void *right)
{
  const struct image_piece *a = left, *b = right;
  return a->start == b->start ? strcmp(a->origin, b->origin) : a->start < b->start ? -1 : 1;
}

static int compare_spans(const void *left, const void *right)
{
  const struct span *a = left, *b = right;
  return (a->start > b->start) - (a->start < b->start);
}

void sort_pieces(piece_list *pieces)
{
  if (pieces->count)
    qsort(pieces->items, pieces->count, sizeof *pieces->items, compare_pieces);
}

void unite_spans(span_list *spans)
{
  if (!spans->count)
    return;
  qsort(spans->items, spans->count, sizeof *spans->items, compare_spans);
  struct span *last = spans->items;
  for (EACH(span, *spans))
    if (span->start > last->end)
      *++last = *span;
    else if (span->end > last->end)
      last->end = span->end;
  spans->count = (size_t)(last - spans->items) + 1;
}

static bool clip(struct image_piece *piece, struct span span)
{
  if (piece->start >= span.end || piece->end <= span.start)
    return false;
  if (piece->start < span.start) {
    piece->bytes += span.start - piece->start;
    piece->start = span.start;
  }
  if (piece->end > span.end)
    piece->end = span.end;
  return true;
}

void add_clipped(piece_list *pieces, struct image_piece piece, struct span span)
{
  if (clip(&piece, span))
    APPEND(*pieces, piece);
}

void paint(const piece_list *pieces, struct span span, unsigned char *bytes)
{
  for (EACH(whole, *pieces)) {
    struct image_piece piece = *whole;
    if (clip(&piece, span))
      memcpy(bytes + (piece.start - span.start), piece.bytes, piece.end - piece.start);
  }
}

bool is_too_large(struct span span)
{
  return (span.end - span.start) >> 20 >= LARGEST_SPAN_MIB;
}

span_list gaps_within(const piece_list *pieces, struct span span)
{
  span_list gaps = {0};
  for (EACH(piece, *pieces)) {
    if (piece->start >= span.end)
      break;
    if (piece->start > span.start)
      APPEND(gaps, (struct span){span.start, piece->start});
    if (piece->end > span.start)
      span.start = piece->end;
  }
  if (span.start < span.end)
    APPEND(gaps, span);
  return gaps;
}

const struct image_piece *find_overlap(const piece_list *pieces)
{
  for (size_t i = 1; i < pieces->count; i++)
    if (pieces->items[i].start < pieces->items[i - 1].end)
      return &pieces->items[i];
  return NULL;
}

piece_list join_pieces(const piece_list *pieces)
{
  piece_list joined = {0};
  for (size_t i = 0; i < pieces->count;) {
    piece_list stretch = {pieces->items + i, 0};
    struct span span = {stretch.items->start, stretch.items->start};
    for (; i < pieces->count && pieces->items[i].start == span.end; i++, stretch.count++)
      span.end = pieces->items[i].end;
    unsigned char *bytes = allocate(span.end - span.start);
    paint(&stretch, span, bytes);
    APPEND(joined, (struct image_piece){span.start, span.end, bytes, stretch.items->origin, NULL});
  }
  return joined;
}
