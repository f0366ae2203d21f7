/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Macros and repeat blocks. Each function starts after its directive or name, which is HEAD, and
   reports its own errors. */
#ifndef CCRH_ASM_MACROS_H
#define CCRH_ASM_MACROS_H

#include "asm/source.h"

bool asm_define_macro(struct asm_source *source, const struct asm_token *name,
                      const struct asm_token *head);
bool asm_call_macro(struct asm_source *source, const struct asm_macro *macro,
                    const struct asm_token *head);
bool asm_parse_rept(struct asm_source *source, const struct asm_token *head);
bool asm_parse_irp(struct asm_source *source, const struct asm_token *head);
bool asm_parse_local(struct asm_source *source, const struct asm_token *head);

/* .exitm and .exitma */
bool asm_parse_exit(struct asm_source *source, const struct asm_token *head);

#endif
