/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The bytes of an image, as pieces at their addresses in flash. */
#ifndef CCRH_LINK_IMAGE_PIECES_H
#define CCRH_LINK_IMAGE_PIECES_H

#include "object/elf_file.h"

#define ADDRESS_SPACE ((uint64_t)1 << 32)

/* No binary, filled gap or range of a CRC may reach this size. */
enum { LARGEST_SPAN_MIB = 256 };

/* END is past the last byte. */
struct span {
  uint64_t start, end;
};

struct image_piece {
  uint64_t start, end;
  const unsigned char *bytes;
  const char *origin;                /* for messages */
  const struct elf_section *section; /* null unless it comes from one */
};

typedef VECTOR(struct span) span_list;
typedef VECTOR(struct image_piece) piece_list;

struct memory_image {
  piece_list pieces; /* those of an overlay share addresses */
  elf_file_list linked_files;
  uint32_t entry; /* 0 if there is none */
};

void sort_pieces(piece_list *pieces);

/* Sorts SPANS, and makes one of those that touch. */
void unite_spans(span_list *spans);

/* Appends what PIECE has within SPAN, if anything. */
void add_clipped(piece_list *pieces, struct image_piece piece, struct span span);

/* Copies what PIECES have within SPAN to BYTES, which stands for SPAN. */
void paint(const piece_list *pieces, struct span span, unsigned char *bytes);

bool is_too_large(struct span span);

/* The rest take sorted PIECES. */
span_list gaps_within(const piece_list *pieces, struct span span);

/* Null, or a piece that shares an address with the one before it. */
const struct image_piece *find_overlap(const piece_list *pieces);

/* One piece for each stretch without a gap. */
piece_list join_pieces(const piece_list *pieces);

#endif
