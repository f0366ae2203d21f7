/* SPDX-License-Identifier: GPL-3.0-or-later */
/* From an image to the files of one run. */
#ifndef CCRH_LINK_OUTPUT_CONVERSION_H
#define CCRH_LINK_OUTPUT_CONVERSION_H

#include "link/image/crc.h"
#include "link/options/link_options.h"

/* Writes RUN's S-record, HEX or binary files, and adds its CRCs to CRCS. Failure is fatal. */
void write_flat_files(const struct run *run, struct memory_image *image, crc_list *crcs);

/* Writes FILE, which has all or some of the sections of IMAGE. That was read from the ELF file at
   SOURCE. Failure is fatal. */
void write_elf_part(const struct link_options *options, const struct output_file *file,
                    const struct memory_image *image, const char *source);

#endif
