/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Definitions for the offset symbols of ccrh/offset_symbol.h. */
#ifndef CCRH_LINK_OFFSETS_H
#define CCRH_LINK_OFFSETS_H

#include "object/program.h"

#include <stdio.h>

struct offset_context {
  /* Else they are an input of their own, which ld reads before the script that has the bases. */
  bool ends_script;
  bool may_drop; /* the link may use --gc-sections */
};

void write_offsets(FILE *out, const struct program *program, struct offset_context context);

/* The script cannot tell the base of what the compiler's own libraries define; the image can. */
void check_library_bases(const struct program *program, const struct elf_file *image);

#endif
