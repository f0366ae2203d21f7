/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The map that rlink's -list writes, and so does ccrh-link --map=rlink. */
#ifndef CCRH_SIZE_MAP_READER_H
#define CCRH_SIZE_MAP_READER_H

#include "size/firmware.h"

/* Whether TEXT, the start of a file, is that of such a map. */
bool looks_like_rlink_map(const char *text);

/* Fills FIRMWARE, or reports an error. PATH is for messages. */
bool read_rlink_map(const char *path, struct ccrh_span contents, struct firmware *firmware);

#endif
