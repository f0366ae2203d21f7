/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Taking the body of an inline_asm function away from the C parser, which sees only its braces. */
#ifndef CCRH_INLINE_ASM_BODY_READER_H
#define CCRH_INLINE_ASM_BODY_READER_H

#include "support/compilation.h"

struct asm_body {
  ccrh_assembly assembly; /* empty after an error */
  location_t location;
};

/* For when the parser has just looked at the token after FUNCTION's declarator. The result lasts
   for the rest of the compilation. */
const asm_body *take_asm_body(tree function);

/* The C name that SYMBOL of a body stands for, or null. */
tree c_name_of(ccrh_span symbol);

/* Does nothing except under -E. */
void let_asm_bodies_through_preprocessing();

#endif
