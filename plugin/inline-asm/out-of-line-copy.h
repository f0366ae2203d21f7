/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The out-of-line copy of an inline_asm function: its body and a return, and no frame of GCC's,
   since the body may read arguments from the stack or switch to another. On other targets it traps.
 */
#ifndef CCRH_INLINE_ASM_OUT_OF_LINE_COPY_H
#define CCRH_INLINE_ASM_OUT_OF_LINE_COPY_H

#include "inline-asm/asm-body.h"

/* The new contents of FUNCTION. */
gimple_seq build_asm_copy(tree function, const asm_body *body);

#if CCRH_RH850

/* A pass that removes every instruction but the body, and its gate. */
unsigned strip_frame_of_asm_copy(function *);
bool is_asm_copy(function *fun);

#endif

#endif
