/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The temporary files that ld reads in place of CC-RH's objects and libraries. */
#ifndef CCRH_LINK_OUTPUT_VENDOR_COPIES_H
#define CCRH_LINK_OUTPUT_VENDOR_COPIES_H

#include "object/program.h"

#include <stdio.h>

/* Writes them, and records their paths in PROGRAM's files. */
void write_vendor_copies(struct program *program);

/* Writes TEXT with the user's path for that of each copy. */
void put_with_users_names(const char *text, FILE *out);

/* Does the same to the file at PATH, if there is one. */
void restore_users_names(const char *path);

#endif
