/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The sections of linked ELF files, by the names that -start gave them. */
#ifndef CCRH_LINK_IMAGE_LINKED_IMAGE_H
#define CCRH_LINK_IMAGE_LINKED_IMAGE_H

#include "link/image/pieces.h"

/* FILE must have been read whole. */
void add_linked_file(struct memory_image *image, const struct elf_file *file);

/* Whether NAME is that of SECTION, or of its half in ROM under -rom. */
bool section_has_name(const struct elf_file *file, const struct elf_section *section,
                      const char *name);

/* Reports an error for OPTION unless the image has the section NAME, which may be empty. */
bool require_section(const struct memory_image *image, const char *option, const char *name);

/* Appends the bytes of the section NAME, or reports an error for OPTION. */
void add_named_section(const struct memory_image *image, const char *option, const char *name,
                       piece_list *pieces);

/* Whether SYMBOL is one that marks the start or the end of a section. */
bool is_section_edge(const struct elf_file *file, const char *symbol);

#endif
