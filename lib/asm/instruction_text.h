/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One machine instruction for GNU as, spelled so that it gets the size that was chosen here. */
#ifndef CCRH_ASM_INSTRUCTION_TEXT_H
#define CCRH_ASM_INSTRUCTION_TEXT_H

#include "asm/machine.h"
#include "asm/output.h"

/* Writes whole lines. Reports an error if an operand cannot be linked. */
bool asm_put_instruction(struct asm_output *out, const struct asm_code *code,
                         const struct asm_machine_instruction *item);

#endif
