/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Definitions for the offset symbols of ccrh/offset_symbol.h, and for the computed symbols of
   ccrh/computed_symbol.h. */
#ifndef CCRH_LINK_SCRIPT_OFFSET_DEFINITIONS_H
#define CCRH_LINK_SCRIPT_OFFSET_DEFINITIONS_H

#include "object/program.h"

#include <stdio.h>

struct offset_context {
  /* True in ccrh-link's script. Under --offsets they are an input of their own, which ld reads
     before the script that defines the bases. */
  bool ends_script;
  bool may_drop; /* the link may use --gc-sections */
};

void write_offsets(FILE *out, const struct program *program, struct offset_context context);

#endif
