/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The temporary files that ld reads in place of archives, and of CC-RH's objects. */
#ifndef CCRH_LINK_OUTPUT_VENDOR_COPIES_H
#define CCRH_LINK_OUTPUT_VENDOR_COPIES_H

#include "object/program.h"

#include <stdio.h>

/* Writes them, and records their paths in PROGRAM's files. It may be called again. */
void write_vendor_copies(struct program *program);

/* The path of an archive with all the members of LIBRARY. */
const char *copy_whole_library(const struct input_file *library);

/* Writes TEXT with the user's path for that of each copy, and without the temporary folder. */
void put_with_users_names(const char *text, FILE *out);

/* Does the same to ld's map at PATH, if there is one, and names OUTPUT as what ld wrote. */
void restore_users_names(const char *path, const char *output);

#endif
