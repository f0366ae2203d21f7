/* SPDX-License-Identifier: GPL-3.0-or-later */
/* ccrh-link's command line: its own options, rlink's, and flags for the compiler. */
#ifndef CCRH_LINK_OPTIONS_COMMAND_LINE_H
#define CCRH_LINK_OPTIONS_COMMAND_LINE_H

#include "link/options/link_options.h"

/* Reports errors and goes on, so that the outputs of a failed link are known. */
void parse_link_options(struct link_options *options, const char *const *arguments, size_t count,
                        file_reader *read_file);

#endif
