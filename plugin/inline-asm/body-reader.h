/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Taking the body of an inline_asm function away from the C parser, which sees only its braces. */
#ifndef CCRH_INLINE_ASM_BODY_READER_H
#define CCRH_INLINE_ASM_BODY_READER_H

#include "inline-asm/asm-body.h"

/* For when the parser has just looked at the token after FUNCTION's declarator. */
const asm_body *take_asm_body(tree function);

/* Does nothing except under -E. */
void let_asm_bodies_through_preprocessing();

#endif
