/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Whole files, and the parts of a path. */
#ifndef CCRH_HOST_FILES_H
#define CCRH_HOST_FILES_H

#include "base/text.h"

/* The contents end in a NUL. On failure errno says why; EFBIG is for more than LIMIT bytes. */
bool read_whole_file(const char *path, size_t limit, struct ccrh_span *contents);

/* What comes before the last slash, and that slash if it is the root. May be empty. */
const char *folder_part(const char *path);

/* What comes after the last slash. */
const char *last_part(const char *path);

/* The file's name without its extension. */
const char *stem_part(const char *path);

const char *with_extension(const char *path, const char *extension);

/* FOLDER may be empty. An absolute NAME stays as it is. */
const char *join_path(const char *folder, const char *name);

#endif
