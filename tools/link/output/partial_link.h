/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Linking objects into one object, which keeps their sections apart for the final link. */
#ifndef CCRH_LINK_OUTPUT_PARTIAL_LINK_H
#define CCRH_LINK_OUTPUT_PARTIAL_LINK_H

#include "link/options/link_options.h"
#include "object/program.h"

/* Also takes the members that the objects and ROOTS need, and compiles LTO code. */
bool link_partially(const struct link_options *options, const struct program *program,
                    const word_list *roots, const char *path);

/* -form=relocate. Failure is fatal. */
void link_relocatable(const struct link_options *options, const input_file_list *files,
                      const char *path);

#endif
