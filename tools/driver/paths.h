/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The files and folders that a command line names, as they are spelled on this machine. */
#ifndef CCRH_DRIVER_PATHS_H
#define CCRH_DRIVER_PATHS_H

#include "driver/options.h"

/* Both take backslashes, any letter case, and a drive letter as WSL mounts it. The last part of an
   output stays as it is. */
const char *input_path(const char *name);
const char *output_path(const char *name);

/* The same as input_path, but its absence is an error. */
const char *existing_file(const char *name);

bool is_folder(const char *path);

struct search_paths {
  word_list folders;     /* of -I */
  word_list preincludes; /* of -Xpreinclude */
};

struct search_paths find_search_paths(const struct driver_options *options);

#endif
