/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A linked image by address: its sections, their bytes and their symbols. The branches of an
   overlay share addresses, so a place is an area together with an address. */
#ifndef CCRH_GRAPH_AREAS_H
#define CCRH_GRAPH_AREAS_H

#include "object/elf_file.h"

struct label {
  uint32_t address, size;
  const struct elf_symbol *symbol;
  char initials[2]; /* of its name, so that a search seldom has to fetch that */
};

struct area {
  const struct elf_section *section;
  uint32_t start, size;
  bool is_code, is_constant; /* code is constant too */
  bool is_overlaid, has_sorted_labels;
  VECTOR(struct label) labels;
  uint32_t *marks; /* for each halfword of code: 1 + the index of the function there, or 0 */
};

struct areas {
  const struct elf_file *image;
  VECTOR(struct area) list; /* by address */
  struct area **by_section;
  struct area **recent; /* the last one found, by a hash of the address */
};

struct areas find_areas(const struct elf_file *image);

static inline bool area_holds(const struct area *area, uint32_t address)
{
  return address - area->start < area->size;
}

/* Null outside the image. Where an overlay leaves a choice, NEAR wins. It may be null. */
struct area *area_at(const struct areas *areas, struct area *near, uint32_t address);
struct area *code_area_at(const struct areas *areas, struct area *near, uint32_t address);

/* Null unless the image holds all the SIZE bytes. */
const unsigned char *bytes_in_area(const struct area *area, uint32_t address, uint32_t size);

/* By address. Of several at one address, the best name comes last. */
void sort_labels(struct area *area);

/* The last label at or before ADDRESS; and the one whose size covers ADDRESS. Or null. */
const struct label *label_before(struct area *area, uint32_t address);
const struct label *label_around(struct area *area, uint32_t address);
bool has_label_at(struct area *area, uint32_t address);

/* For messages: the name in C, NAME+0x10, or the bare address. AREA may be null. */
const char *name_of_place(struct area *area, uint32_t address);

/* Null if the image does not define it. */
const struct elf_symbol *global_symbol_of_image(const struct elf_file *image, const char *name);

#endif
