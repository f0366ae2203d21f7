/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Machine instructions: what one statement becomes, with its operands worked out and checked. */
#ifndef CCRH_ASM_MACHINE_H
#define CCRH_ASM_MACHINE_H

#include "asm/operands.h"

struct asm_argument {
  enum asm_operand_kind kind;
  unsigned base, last; /* for an ASM_VALUE, BASE is the register that its form implies */
  bool has_expression; /* tells 0[r6] from [r6] */
  struct asm_value value;
  struct ccrh_span text;
};

struct asm_machine_instruction {
  const struct ccrh_instruction *instruction;
  const struct ccrh_variant *variant;
  struct asm_argument arguments[CCRH_MOST_FIELDS];
};

struct asm_code {
  struct asm_unit *unit;
  const struct asm_statement *statement;
  size_t count;
  uint32_t size;
  struct asm_machine_instruction items[ASM_MOST_OPERANDS + 1];
};

struct asm_argument asm_register_argument(unsigned number);

/* TEXT is what to blame if it does not fit. */
struct asm_argument asm_number_argument(uint32_t number, struct ccrh_span text);

/* The number for FIELD, which reads a half as signed if it reads anything so. */
int32_t asm_number_in(const struct asm_value *value, const struct ccrh_field *field);

/* The distance from the start of CODE's statement to a branch's TARGET. False if only the link
   knows it. */
bool asm_find_distance(const struct asm_code *code, const struct asm_value *target,
                       int32_t *distance);

/* The shortest variant that takes ARGUMENTS as they are, or null. */
const struct ccrh_variant *asm_find_variant(const struct asm_code *code,
                                            const struct ccrh_instruction *instruction,
                                            const struct asm_argument *arguments, size_t count);

/* Appends that variant to CODE, or reports why there is none. */
bool asm_emit(struct asm_code *code, const struct ccrh_instruction *instruction,
              const struct asm_argument *arguments, size_t count);

#define ASM_EMIT(code, name, ...)                                                                  \
  asm_emit(code, ccrh_find_instruction(ccrh_span_of(name)),                                        \
           (const struct asm_argument[]){__VA_ARGS__},                                             \
           CCRH_COUNT(((const struct asm_argument[]){__VA_ARGS__})))

/* Returns false. */
bool asm_wrong_operands(const struct asm_code *code);

#endif
