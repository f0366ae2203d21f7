/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads S-record and Intel HEX files. */
#ifndef CCRH_LINK_IMAGE_RECORD_READER_H
#define CCRH_LINK_IMAGE_RECORD_READER_H

#include "link/image/pieces.h"

/* Whether a file that starts with TEXT is in one of the two formats. */
bool looks_like_records(struct ccrh_span text);

/* Adds the data in TEXT to IMAGE, and the entry point if IMAGE has none; or reports an error. */
bool read_records(const char *path, struct ccrh_span text, struct memory_image *image);

#endif
