/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The value of an expression: a number, or what the link has to work out. */
#ifndef CCRH_ASM_VALUE_H
#define CCRH_ASM_VALUE_H

#include "asm/expression.h"

/* Reports its errors. Sets the unit's has_used_layout if the places of labels went into it. */
bool asm_evaluate(struct asm_unit *unit, const struct asm_expression *expression,
                  struct asm_value *value);

/* PART of a VALUE that is whole. */
struct asm_value asm_part_of(struct asm_value value, enum asm_part part);

/* Whether VALUE is a whole symbol that is taken to fit in 16 bits: !x, %x, or $x of small data. */
bool asm_is_short(const struct asm_value *value);

#endif
