/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes S-record and Intel HEX files as rlink does. Each piece starts a new record. */
#ifndef CCRH_LINK_IMAGE_RECORD_WRITER_H
#define CCRH_LINK_IMAGE_RECORD_WRITER_H

#include "link/image/pieces.h"
#include "link/options/image_options.h"

#include <stdio.h>

enum { SRECORD_BYTE_COUNT = 0x10, HEX_BYTE_COUNT = 0xff };

/* The header record has the start of PATH's name. A -byte_count that is too large is an error. */
void write_srecords(FILE *out, const char *path, const struct memory_image *image,
                    const struct record_options *options);

void write_hex_records(FILE *out, const struct memory_image *image,
                       const struct record_options *options);

#endif
