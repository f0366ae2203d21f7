/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The instructions that take lists of registers. */
#ifndef CCRH_ASM_FRAMES_H
#define CCRH_ASM_FRAMES_H

#include "asm/machine.h"

/* prepare and dispose. */
bool asm_expand_frame(struct asm_code *code, const struct asm_argument *arguments, size_t count);

/* push, pushm, pop and popm. */
bool asm_expand_stack_macro(struct asm_code *code, const struct asm_argument *arguments,
                            size_t count);

/* Whether its two registers mean all from the first to the second, as in pushsp. */
bool asm_takes_range(const struct ccrh_instruction *instruction);

/* A bit for each register from FIRST to LAST. */
uint32_t asm_registers_between(unsigned first, unsigned last);

#endif
