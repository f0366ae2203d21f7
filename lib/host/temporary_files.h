/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Files that are removed at exit, and on a signal. */
#ifndef CCRH_HOST_TEMPORARY_FILES_H
#define CCRH_HOST_TEMPORARY_FILES_H

#include <stdbool.h>

/* A path in a private folder, or the given one, that lasts until exit. */
const char *temporary_file(const char *name);
const char *temporary_path(const char *path);

/* PATH is removed too, unless the tool gets as far as keep_outputs. */
void add_unfinished_output(const char *path);
void keep_outputs(void);

/* Removes the outputs that are not kept yet, at once. */
void drop_outputs(void);

bool is_removed_at_exit(const char *path);

#endif
