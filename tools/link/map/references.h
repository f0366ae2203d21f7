/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The places that refer to each symbol of a linked program. */
#ifndef CCRH_LINK_MAP_REFERENCES_H
#define CCRH_LINK_MAP_REFERENCES_H

#include "link/map/placed.h"

struct reference {
  const struct placed_section *section;
  uint32_t address;
};

typedef VECTOR(struct reference) reference_list;

/* RELOCATED is the same image, linked with its relocations kept. */
struct table find_references(const struct placed_program *program,
                             const struct elf_file *relocated);

reference_list references_to(const struct table *references, const struct elf_symbol *symbol);

#endif
