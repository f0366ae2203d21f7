/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Data, space and padding for GNU as. */
#ifndef CCRH_ASM_DATA_TEXT_H
#define CCRH_ASM_DATA_TEXT_H

#include "asm/output.h"

/* For a statement from ASM_DATA on. Writes whole lines, and reports its errors. */
void asm_put_data(struct asm_output *out, const struct asm_statement *statement);

#endif
