/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The files that a link reads and writes. What is unfinished is removed at exit, and on a signal.
 */
#ifndef CCRH_LINK_FILES_H
#define CCRH_LINK_FILES_H

#include "link/program.h"

#include <stdio.h>

enum { LARGEST_SUBCOMMAND_MIB = 4 };

/* A file_reader. */
struct ccrh_span read_subcommand_file(const char *path);

/* Removes what an earlier link left at PATH. A PATH that is one of INPUTS is an error, and is left
   alone. */
bool remove_old_output(const char *path, const input_file_list *inputs);

/* The same, and removes this link's file too unless it reaches keep_outputs. */
void claim_output(const char *path, const input_file_list *inputs);

/* The same for a script. To ld, --script names an input, so what looks like one is an error. */
void claim_script(const char *path, const input_file_list *inputs);

void keep_outputs(void);

/* A path in a private folder, or the given one, that lasts until exit. */
const char *temporary_file(const char *name);
const char *temporary_path(const char *path);

/* Both exit on failure. */
FILE *create_file(const char *path);
void close_file(FILE *file, const char *path);

/* The folder of the runtime's sources. Exits when it is missing. */
const char *runtime_folder(void);

#endif
