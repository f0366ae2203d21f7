/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Linking through the user's compiler. Failure is fatal. */
#ifndef CCRH_LINK_OUTPUT_LINKER_H
#define CCRH_LINK_OUTPUT_LINKER_H

#include "link/layout/layout.h"

/* Writes the image to PATH, checks it and returns it. MAP may be null. */
const struct elf_file *link_image(const struct layout *layout, const char *path, const char *map);

/* After link_image: the same image again, with its relocations. Failure is fatal. */
const struct elf_file *link_with_relocations(const struct layout *layout);

#endif
