/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The steps of a link that the user's compiler and binutils carry out. All exit on failure. */
#ifndef CCRH_LINK_LINKER_H
#define CCRH_LINK_LINKER_H

#include "link/layout.h"

/* LTO objects have no real sections yet. Returns the program that results from compiling them. */
struct program compile_lto_objects(const struct link_options *options,
                                   const struct program *program, const word_list *roots);

/* Writes the image to PATH, checks it and returns it. MAP may be null. */
const struct elf_file *link_image(const struct layout *layout, const char *path, const char *map);

void convert_image(const struct link_options *options, const char *image, enum form form,
                   const char *output);

#endif
