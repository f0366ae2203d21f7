/* SPDX-License-Identifier: GPL-3.0-or-later */
/* From the names of a link's inputs to their files. */
#ifndef CCRH_LINK_OPTIONS_INPUTS_H
#define CCRH_LINK_OPTIONS_INPUTS_H

#include "link/options/link_options.h"
#include "object/program.h"

/* Finds the files that OPTIONS name. A module of a library, and a file of -binary, come with their
   contents. */
void find_inputs(const struct link_options *options, struct program *program);

/* Adds the libraries of HLNK_LIBRARY1 to 3. */
void add_default_libraries(struct program *program);

/* Reads FILE's contents, unless it has them, and appends its objects to OBJECTS. */
bool read_input_contents(struct input_file *file, elf_file_list *objects);

/* Whether NAME, as an option spells it, is that of the file at PATH or of that module. */
bool names_file(const char *name, const char *path);

#endif
