/* SPDX-License-Identifier: GPL-3.0-or-later */
/* ELF images, from GNU ld or from rlink. */
#ifndef CCRH_SIZE_IMAGE_READER_H
#define CCRH_SIZE_IMAGE_READER_H

#include "object/elf_file.h"
#include "size/firmware.h"

struct firmware firmware_of_image(const struct elf_file *image);

/* These two serve objects as well. */
bool is_sized_symbol(const struct elf_symbol *symbol);
struct firmware_symbol name_elf_symbol(const struct elf_file *file,
                                       const struct elf_symbol *symbol);

#endif
