/* SPDX-License-Identifier: GPL-3.0-or-later */
/* From the paths of a project, which were written on Windows, to files here. */
#ifndef CCRH_BUILD_PATHS_H
#define CCRH_BUILD_PATHS_H

#include "build/project.h"

/* The absolute path, without "." and "..", and spelled as on disk as far as it exists. */
const char *locate_path(const struct drives *drives, const char *folder, const char *written);

/* Both are such paths. */
const char *relative_path(const char *folder, const char *path);

#endif
