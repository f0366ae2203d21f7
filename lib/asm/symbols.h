/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Labels, and the directives that define or declare a symbol. Each reports its own errors. Those
   with a HEAD start after that directive. */
#ifndef CCRH_ASM_SYMBOLS_H
#define CCRH_ASM_SYMBOLS_H

#include "asm/token.h"

/* The assembler's own names, and those of -D. */
void asm_predefine(struct asm_unit *unit);

bool asm_define_label(struct asm_unit *unit, const struct asm_token *name);

/* .set and .equ */
bool asm_parse_definition(struct asm_unit *unit, const struct asm_token *name,
                          const struct asm_token *head);

/* .public, .extern and .weak */
bool asm_parse_declaration(struct asm_unit *unit, const struct asm_token *head);

#endif
