/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The lines that start with a $: conditions, includes and the assembler's switches. */
#ifndef CCRH_ASM_CONTROLS_H
#define CCRH_ASM_CONTROLS_H

#include "asm/source.h"

/* Starts after the $. In lines that are left out it only follows the conditions. */
bool asm_parse_control(struct asm_source *source);

/* Whether a condition leaves the current line out. */
bool asm_is_skipping(const struct asm_source *source);

/* At the end of a file or a block: reports the conditions that it left open. */
void asm_close_conditions(struct asm_source *source);

#endif
