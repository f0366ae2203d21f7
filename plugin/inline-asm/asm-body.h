/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A piece of Renesas assembly within C, after the front end has read it. */
#ifndef CCRH_INLINE_ASM_ASM_BODY_H
#define CCRH_INLINE_ASM_ASM_BODY_H

#include "support/compilation.h"

struct asm_body {
  ccrh_assembly assembly; /* empty after an error */
  location_t location;
};

/* LOCATE turns a line and a column of TEXT into a location_t, and gets line 0 for the whole. The
   result lasts for the rest of the compilation. */
const asm_body *translate_body(const char *text, location_t location,
                               uint64_t (*locate)(void *context, unsigned line, unsigned column),
                               void *context);

/* The C name that SYMBOL of a body stands for, or null. */
tree c_name_of(ccrh_span symbol);

/* What stands for BODY on other targets. */
gimple_seq trap_in_place_of(const asm_body *body);

#endif
