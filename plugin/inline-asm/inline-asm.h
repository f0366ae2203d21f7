/* SPDX-License-Identifier: GPL-3.0-or-later */
/* "#pragma inline_asm": the function whose body is assembly, and the calls of it. */
#ifndef CCRH_INLINE_ASM_INLINE_ASM_H
#define CCRH_INLINE_ASM_INLINE_ASM_H

void set_up_inline_asm();

#endif
