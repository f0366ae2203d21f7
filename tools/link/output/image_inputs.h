/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Inputs that are converted or merged, not linked: linked images, S-record files and HEX files. */
#ifndef CCRH_LINK_OUTPUT_IMAGE_INPUTS_H
#define CCRH_LINK_OUTPUT_IMAGE_INPUTS_H

#include "link/image/pieces.h"
#include "link/options/link_options.h"

/* Whether the first run converts its inputs, of which FIRST is the first, and links nothing. */
bool is_conversion(const struct link_options *options, const char *first);

bool is_record_file(const char *path);

/* Adds the file that the user calls NAME, and that is at PATH for now, or reports an error. */
void read_image(const char *name, const char *path, struct memory_image *image);

#endif
