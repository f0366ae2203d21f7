/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ccrh/bit_fields.h"

enum { BYTE = 8 };

int64_t ccrh_bit_field_boundary(const struct ccrh_bit_field *field, int64_t packing)
{
  bool is_packed = packing < field->type_alignment;
  int64_t lead = field->position % (is_packed ? BYTE : field->type_alignment);
  if (lead + field->width <= field->type_size)
    return 1;
  return is_packed ? packing : field->type_alignment;
}

static struct ccrh_piece unit_of(const struct ccrh_bit_field *field)
{
  int64_t start = field->position - field->position % field->type_alignment;
  return (struct ccrh_piece){start, start + field->type_size};
}

/* A piece ends where a field was moved, and where no unit reaches across. */
static bool starts_piece(const struct ccrh_bit_field *fields, size_t count, size_t index)
{
  int64_t position = fields[index].position;
  if (position != fields[index - 1].position + fields[index - 1].width)
    return true;
  for (size_t i = 0; i < count; i++)
    if (unit_of(&fields[i]).start < position && position < unit_of(&fields[i]).end)
      return false;
  return true;
}

bool ccrh_cut_into_pieces(const struct ccrh_bit_field *fields, size_t count, int64_t limit,
                          struct ccrh_piece *pieces)
{
  for (size_t i = 0; i < count; i++) {
    struct ccrh_piece unit = unit_of(&fields[i]);
    if (unit.start < fields[0].position || unit.end > limit ||
        fields[i].position + fields[i].width > unit.end)
      return false;
  }
  for (size_t first = 0, next; first < count; first = next) {
    struct ccrh_piece piece = {fields[first].position, unit_of(&fields[first]).end};
    for (next = first + 1; next < count && !starts_piece(fields, count, next); next++)
      if (unit_of(&fields[next]).end > piece.end)
        piece.end = unit_of(&fields[next]).end;
    if (next < count && fields[next].position < piece.end)
      piece.end = fields[next].position;
    for (size_t i = first; i < next; i++)
      pieces[i] = piece;
  }
  return true;
}
