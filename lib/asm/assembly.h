/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The body of an inline_asm function, from Renesas assembly to GNU's. Nothing of the source is
   passed on as it stands: only table entries, numbers and checked names reach the listing. */
#ifndef CCRH_ASM_ASSEMBLY_H
#define CCRH_ASM_ASSEMBLY_H

#include "asm/statement.h"

enum { CCRH_LISTING_LIMIT = 65536 }; /* lines */

struct ccrh_label {
  struct ccrh_span name;
  bool is_defined, is_public;
};

struct ccrh_assembly {
  struct ccrh_translation translation;
  struct ccrh_label *labels; /* sorted, one for each name */
  size_t label_count;
  bool leaves; /* it calls or jumps to code that is not its own */
};

/* ASSEMBLY points into SOURCE, and lasts until release_memory. After an error it is incomplete. */
bool ccrh_translate_assembly(const char *source, bool gcc_abi, struct ccrh_assembly *assembly,
                             struct ccrh_problem *problem);

/* Null when NAME is not one of the body's labels. */
const struct ccrh_label *ccrh_find_label(const struct ccrh_assembly *assembly,
                                         struct ccrh_span name);

#endif
