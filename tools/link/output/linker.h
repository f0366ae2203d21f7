/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Linking through the user's compiler. Failure is fatal. */
#ifndef CCRH_LINK_OUTPUT_LINKER_H
#define CCRH_LINK_OUTPUT_LINKER_H

#include "link/layout/layout.h"

struct layout lay_out(const struct link_options *options, const struct program *program);

/* Writes the image to PATH, checks it and returns it. MAP may be null. If the link needs more
   archive members, they join PROGRAM, and its LAYOUT is made again. */
const struct elf_file *link_image(struct layout *layout, struct program *program, const char *path,
                                  const char *map);

/* After link_image: the same image again, with its relocations. Failure is fatal. */
const struct elf_file *link_with_relocations(const struct layout *layout);

#endif
