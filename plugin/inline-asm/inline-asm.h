/* SPDX-License-Identifier: GPL-3.0-or-later */
/* "#pragma inline_asm": the function whose body is assembly, and the calls of it. */
#ifndef CCRH_INLINE_ASM_INLINE_ASM_H
#define CCRH_INLINE_ASM_INLINE_ASM_H

#include "support/compilation.h"

void start_asm_function(tree function);
void finish_asm_function(tree function);

/* Gives FUNCTION its body if it is such a function, and else expands its calls of them. */
void lower_asm_functions(tree function);

#endif
