/* SPDX-License-Identifier: GPL-3.0-or-later */
/* From lines to statements. */
#ifndef CCRH_ASM_PARSER_H
#define CCRH_ASM_PARSER_H

#include "asm/unit.h"

/* An error costs its line, and the next is read. */
void asm_parse(struct asm_unit *unit, struct ccrh_source file);

#endif
