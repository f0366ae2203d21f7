/* SPDX-License-Identifier: GPL-3.0-or-later */
/* -crc: computes each code over what the flash will hold, and stores it in the image. */
#ifndef CCRH_LINK_IMAGE_CRC_H
#define CCRH_LINK_IMAGE_CRC_H

#include "link/image/pieces.h"
#include "link/options/image_options.h"

struct crc_result {
  uint32_t address, code;
  unsigned size;        /* in bytes */
  unsigned char *bytes; /* those in the image */
};

typedef VECTOR(struct crc_result) crc_list;

/* Gives each CRC of OPTIONS its room in IMAGE, whose pieces it sorts. Reports errors. */
crc_list reserve_crcs(struct memory_image *image, const struct image_options *options);

/* Completes CRCS in their order. WRITTEN has the pieces of all output files, with their filling. */
void compute_crcs(const struct memory_image *image, const piece_list *written,
                  const struct image_options *options, crc_list *crcs);

#endif
