/* SPDX-License-Identifier: GPL-3.0-or-later */
/* From an instruction as it is written to the machine instructions that asrh makes of it. */
#ifndef CCRH_ASM_EXPANSION_H
#define CCRH_ASM_EXPANSION_H

#include "asm/machine.h"

/* Fills CODE, or reports an error. A branch is at least as long as its statement's size. */
bool asm_expand(struct asm_unit *unit, const struct asm_statement *statement,
                struct asm_code *code);

#endif
