/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The lines of a subcommand file (.clnk), as CS+ or an editor saves it. */
#ifndef CCRH_LINK_SUBCOMMAND_H
#define CCRH_LINK_SUBCOMMAND_H

#include "base/memory.h"

struct subcommand_line {
  const char *text;
  unsigned number;
};

typedef VECTOR(struct subcommand_line) subcommand_lines;

/* Joins continued lines, and drops comments and blank lines. PATH is for messages. */
subcommand_lines split_subcommand_file(const char *path, struct ccrh_span contents);

#endif
