/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What asrh does with a value or a displacement that its instruction cannot hold: it takes a wider
   instruction, or goes through r1. */
#ifndef CCRH_ASM_WIDE_VALUES_H
#define CCRH_ASM_WIDE_VALUES_H

#include "asm/machine.h"

bool asm_emit_with_wide_value(struct asm_code *code, const struct ccrh_instruction *instruction,
                              struct asm_argument *arguments, size_t count);

#endif
