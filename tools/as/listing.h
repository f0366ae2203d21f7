/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The listing: each line that was assembled, with its offset and its bytes. */
#ifndef CCRH_AS_LISTING_H
#define CCRH_AS_LISTING_H

#include "asm/assembly.h"
#include "object/elf_file.h"

void write_listing(const struct ccrh_assembly *assembly, const struct elf_file *object,
                   const char *path);

#endif
