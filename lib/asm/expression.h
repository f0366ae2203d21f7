/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Expressions, as trees. What is constant when it is read is worked out at once, so a name that a
   later .set changes keeps the value that it had. */
#ifndef CCRH_ASM_EXPRESSION_H
#define CCRH_ASM_EXPRESSION_H

#include "asm/token.h"

enum asm_operator {
  ASM_CONSTANT,  /* NUMBER, and SYMBOL if that was its name */
  ASM_MENTION,   /* of SYMBOL */
  ASM_REFERENCE, /* LEFT, in the ccrh_reference_form NUMBER */
  ASM_PART,      /* the asm_part NUMBER of LEFT */
  ASM_NEGATE,
  ASM_INVERT,
  ASM_MULTIPLY,
  ASM_DIVIDE,
  ASM_REMAINDER,
  ASM_SHIFT_LEFT,
  ASM_SHIFT_RIGHT,
  ASM_AND,
  ASM_OR,
  ASM_XOR,
  ASM_ADD,
  ASM_SUBTRACT,
  ASM_EQUAL,
  ASM_UNEQUAL,
  ASM_LESS,
  ASM_AT_MOST,
  ASM_GREATER,
  ASM_AT_LEAST,
  ASM_BOTH,
  ASM_EITHER
};

struct asm_expression {
  enum asm_operator operation;
  uint32_t number;
  enum asm_part part; /* that a constant was taken as */
  unsigned height;
  struct asm_symbol *symbol;
  const struct asm_expression *left, *right;
  struct ccrh_span text;
};

const struct asm_expression *asm_constant(uint32_t number, struct ccrh_span text);

/* Reads at the cursor, and reports its errors. */
bool asm_parse_value(struct asm_unit *unit, struct asm_operand *operand);

/* One whose value must be known by now, and lie from LOWEST to HIGHEST. */
bool asm_parse_constant(struct asm_unit *unit, uint32_t lowest, uint32_t highest, uint32_t *value);

#endif
