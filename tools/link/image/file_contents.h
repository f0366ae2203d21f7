/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What goes into one S-record, HEX or binary file: a part of the image, filled and padded. */
#ifndef CCRH_LINK_IMAGE_FILE_CONTENTS_H
#define CCRH_LINK_IMAGE_FILE_CONTENTS_H

#include "link/image/pieces.h"
#include "link/options/link_options.h"

struct file_contents {
  piece_list pieces; /* sorted, and at the addresses of the link */
  int64_t shift;     /* from those to the addresses in the file */
};

/* IMAGE's pieces must be sorted. The result shares their bytes. Reports errors. */
struct file_contents gather_contents(const struct memory_image *image, const struct run *run,
                                     const struct output_file *file);

#endif
