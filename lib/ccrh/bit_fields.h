/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where CC-RH puts bit-fields. All numbers are in bits. */
#ifndef CCRH_BIT_FIELDS_H
#define CCRH_BIT_FIELDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct ccrh_bit_field {
  int64_t position, width, type_size, type_alignment;
};

/* The boundary to which FIELD must move under PACKING, or 1 if it can stay at its position. */
int64_t ccrh_bit_field_boundary(const struct ccrh_bit_field *field, int64_t packing);

/* A stretch of a structure that "bit_order left" mirrors as a whole. */
struct ccrh_piece {
  int64_t start, end;
};

/* FIELDS are adjacent members of any types, laid out as for "right", and LIMIT is where the next
   member starts. Gives each field its piece. Fails unless each lies in an aligned object of its
   type that no other member shares, because the manual says nothing of that. */
bool ccrh_cut_into_pieces(const struct ccrh_bit_field *fields, size_t count, int64_t limit,
                          struct ccrh_piece *pieces);

#endif
