/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The files that ccrh-build writes into the output folder. One that has not changed keeps its time.
 */
#ifndef CCRH_BUILD_BUILD_FILES_H
#define CCRH_BUILD_BUILD_FILES_H

#include "build/plan.h"

#include <stdio.h>

#define NINJA_FILE "build.ninja"

/* COMMANDS is the folder of ccrh and rlink. */
void write_ninja_file(const struct plan *plan, const char *commands);
void write_subcommand_files(const struct plan *plan);
void write_compile_commands(const struct plan *plan, const char *commands);

/* Makes the folders on the way too. Failure is fatal. */
void make_folder(const char *path);

/* Both belong together: what is printed between them becomes the file NAME. */
struct new_file {
  FILE *out;
  char *text;
  size_t size;
};

void start_file(struct new_file *file);
void finish_file(struct new_file *file, const struct plan *plan, const char *name);

#endif
