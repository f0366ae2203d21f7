/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The archives of "ar T", which hold the paths of their members. libelf does not read them. */
#ifndef CCRH_OBJECT_THIN_ARCHIVE_H
#define CCRH_OBJECT_THIN_ARCHIVE_H

#include "base/word_list.h"

bool is_thin_archive(struct ccrh_span contents);

/* Appends the path of each member of the archive at PATH, or reports an error. */
bool list_thin_members(struct ccrh_span contents, const char *path, word_list *members);

#endif
