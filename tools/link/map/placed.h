/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A linked program as rlink's map sees it: each side of a -rom pair is a section, made of the parts
   that the files give, which hold the symbols. */
#ifndef CCRH_LINK_MAP_PLACED_H
#define CCRH_LINK_MAP_PLACED_H

#include "link/layout/layout.h"
#include "link/map/ld_map.h"

typedef VECTOR(const struct elf_symbol *) symbol_list;

struct placed_part {
  struct piece piece;
  symbol_list symbols; /* by address */
};

struct placed_section {
  const struct slot *slot;
  const char *name;
  uint32_t address, size, alignment;
  VECTOR(struct placed_part) parts;
};

struct placed_program {
  const struct layout *layout;
  VECTOR(struct placed_section) sections; /* by address */
  symbol_list absolute;                   /* also those that the link makes for sections */
};

struct placed_program place_program(const struct layout *layout, const struct elf_file *image,
                                    const char *ld_map);

/* The module's name for a member of a library, and else the path. */
const char *file_title(const char *file);

/* Null past the last section's last part. An address at a part's end belongs to what follows. */
const struct placed_part *part_at(const struct placed_section *section, uint32_t address);

#endif
