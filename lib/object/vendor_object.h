/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Objects of CC-RH and asrh, converted in memory into what GCC with the plugin would have made. */
#ifndef CCRH_OBJECT_VENDOR_OBJECT_H
#define CCRH_OBJECT_VENDOR_OBJECT_H

#include "object/elf_file.h"

/* Starts with the name of the tool. */
#define VERSION_SECTION ".version"

bool is_vendor_object(const struct elf_file *file);

/* FILE has all its bytes and relocations. Afterwards it has its vendor facts and a .note.ccrh, and
   only sections, symbols and relocations that GNU ld treats as rlink would. False after an error.
 */
bool convert_vendor_object(struct elf_file *file);

#endif
