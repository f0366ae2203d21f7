/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a body does to registers and to the flow of control, which GCC has to be told. */
#ifndef CCRH_ASM_EFFECTS_H
#define CCRH_ASM_EFFECTS_H

#include "asm/machine.h"

void asm_note_effects(struct ccrh_assembly *assembly, const struct asm_machine_instruction *item);

#endif
