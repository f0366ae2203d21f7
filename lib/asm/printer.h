/* SPDX-License-Identifier: GPL-3.0-or-later */
/* From statements that are laid out to GNU assembly. */
#ifndef CCRH_ASM_PRINTER_H
#define CCRH_ASM_PRINTER_H

#include "asm/unit.h"

/* Fills ASSEMBLY, and reports all that is wrong with a statement's values. */
void asm_print(struct asm_unit *unit, struct ccrh_assembly *assembly);

#endif
