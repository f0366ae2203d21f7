/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The body of an inline_asm function in the place of a call, under the calling convention. */
#ifndef CCRH_INLINE_ASM_EXPANDED_CALL_H
#define CCRH_INLINE_ASM_EXPANDED_CALL_H

#include "inline-asm/asm-body.h"

/* Null where the call has to stay: on other targets, and when a value travels through memory. */
gimple_seq expand_asm_call(gcall *call, const asm_body *body);

#endif
