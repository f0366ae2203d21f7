/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A linked program, in the one form that an ELF image and rlink's map both take. */
#ifndef CCRH_SIZE_FIRMWARE_H
#define CCRH_SIZE_FIRMWARE_H

#include "base/vector.h"
#include "ccrh/section_name.h"

#include <stdint.h>

/* A map need not tell what a section with a name such as RESET holds. */
enum holding { HOLDS_UNKNOWN, HOLDS_CODE, HOLDS_CONSTANTS, HOLDS_DATA, HOLDS_BSS, HOLDINGS };

struct firmware_symbol {
  const char *name;      /* without the underscore that assembly adds */
  const char *name_in_c; /* also without the number that a compiler gives a static */
  uint64_t offset, size; /* within the section */
};

/* The two sides of a -rom pair are one section, with the name and the address of the RAM side. */
struct firmware_section {
  const char *name;
  const char *rom_name; /* null unless it is such a pair */
  uint64_t address, rom_address, size;
  enum holding holding;
  VECTOR(struct firmware_symbol) symbols; /* those with a size, by offset */
};

struct firmware {
  const char *path;
  const struct elf_file *image;               /* null for a map */
  VECTOR(struct firmware_section *) sections; /* none is empty */
};

enum holding holding_of_attribute(const struct ccrh_section *parts);

/* SPELLING is the name in the symbol table. */
struct firmware_symbol name_symbol(const char *spelling, bool has_underscore, bool is_local);

/* rlink lists the sides of a pair as two sections. If these can be such sides, this moves ROM into
   RAM, and leaves it empty. Either may be null. */
void join_rom_pair(struct firmware_section *rom, struct firmware_section *ram);

/* A reader's last step, which drops the empty sections and sorts the symbols. */
void finish_firmware(struct firmware *firmware);

#endif
