/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the ranges and section names of an option choose from an image. */
#ifndef CCRH_LINK_IMAGE_SELECTION_H
#define CCRH_LINK_IMAGE_SELECTION_H

#include "link/image/pieces.h"
#include "link/options/image_options.h"

struct selection {
  piece_list sections; /* the named ones, sorted */
  span_list ranges;    /* united */
};

/* Reports an error for OPTION if a section is missing. */
struct selection select_parts(const struct memory_image *image, const char *option,
                              const part_list *parts);

bool names_section(const struct selection *selection, const struct elf_section *section);

#endif
