/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The options as the programs that do the work spell them. */
#ifndef CCRH_DRIVER_FLAGS_H
#define CCRH_DRIVER_FLAGS_H

#include "driver/paths.h"
#include "host/kit.h"

/* These two hold for every file, and name neither inputs nor outputs. */
word_list gcc_command(const struct driver_options *options, const struct search_paths *paths,
                      const struct kit *kit);
word_list assembler_flags(const struct driver_options *options, const struct search_paths *paths);

/* For an editor that reads C with clang. */
word_list editor_flags(const struct driver_options *options, const struct search_paths *paths,
                       const struct kit *kit);

#endif
