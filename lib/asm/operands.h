/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An instruction and its operands, as they are written. */
#ifndef CCRH_ASM_OPERANDS_H
#define CCRH_ASM_OPERANDS_H

#include "asm/token.h"

/* pushm may name every register. */
enum { ASM_MOST_OPERANDS = 32 };

/* Starts after HEAD, the mnemonic, and reports its own errors. */
bool asm_parse_instruction(struct asm_unit *unit, const struct asm_token *head);

#endif
