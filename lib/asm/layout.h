/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The size and the offset of each statement, and the size of each section. */
#ifndef CCRH_ASM_LAYOUT_H
#define CCRH_ASM_LAYOUT_H

#include "asm/unit.h"

/* Reports only what concerns whole sections. A statement with an error takes no room. */
void asm_lay_out(struct asm_unit *unit);

/* The operand of a .ds or a .offset. Reports an error if it has no such value. */
bool asm_evaluate_size(struct asm_unit *unit, const struct asm_statement *statement,
                       uint32_t *size);

#endif
