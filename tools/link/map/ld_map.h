/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where ld put each input section, as its own map tells. Nothing else knows of the members that it
   took from the compiler's libraries, or of the address of an empty section. */
#ifndef CCRH_LINK_MAP_LD_MAP_H
#define CCRH_LINK_MAP_LD_MAP_H

#include "base/table.h"
#include "base/vector.h"

#include <stdint.h>

struct piece {
  const char *file; /* PATH, or PATH(MEMBER) */
  uint32_t address, size;
};

struct mapped_section {
  uint32_t address, load_address, size;
  VECTOR(struct piece) pieces; /* by address; those of a file that follow each other are one */
};

/* A table of struct mapped_section, by the name of the output section. */
struct table read_ld_map(const char *path);

#endif
