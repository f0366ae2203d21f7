/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "asm/operands.h"

#include "asm/data.h"
#include "asm/expression.h"
#include "asm/sections.h"
#include "isa/registers.h"

static bool accept_register(struct asm_unit *unit, unsigned char *number)
{
  int found = unit->token->kind == ASM_NAME ? ccrh_find_register(unit->token->text) : -1;
  if (found < 0)
    return false;
  *number = (unsigned char)found;
  return asm_take(unit);
}

static bool expect_register(struct asm_unit *unit, unsigned char *number)
{
  return accept_register(unit, number) || asm_expected(unit, "a register");
}

/* Only the instructions that take them reserve wr0 and e0. Elsewhere they are ordinary names. */
static bool accept_special_register(struct asm_unit *unit, const char *letters,
                                    struct asm_operand *operand)
{
  bool takes_vectors = strchr(letters, 'v');
  int found = takes_vectors          ? ccrh_find_vector_register(unit->token->text)
              : strchr(letters, 'm') ? ccrh_find_mpu_entry(unit->token->text)
                                     : -1;
  if (found < 0)
    return false;
  operand->kind = takes_vectors ? ASM_VECTOR_REGISTER : ASM_MPU_ENTRY;
  operand->base = (unsigned char)found;
  return asm_take(unit);
}

static bool parse_operand(struct asm_unit *unit, struct asm_operand *operand)
{
  const struct asm_token *first = unit->token;
  if (accept_register(unit, &operand->base)) {
    operand->kind = asm_accept(unit, '-') ? ASM_RANGE : ASM_REGISTER;
    operand->last = operand->base;
    if (operand->kind == ASM_RANGE && !expect_register(unit, &operand->last))
      return false;
    return operand->base <= operand->last ||
           asm_error(unit, "the range %qs must start at its lowest register",
                     asm_text_since(unit, first), NULL, NULL);
  }
  if (!asm_is_sign(first, '[') && !asm_parse_value(unit, operand))
    return false;
  if (!asm_accept(unit, '['))
    return true;
  if (!expect_register(unit, &operand->base) || !asm_expect(unit, ']'))
    return false;
  operand->kind = operand->expression     ? ASM_MEMORY
                  : asm_accept(unit, '+') ? ASM_INCREMENT
                  : asm_accept(unit, '-') ? ASM_DECREMENT
                                          : ASM_MEMORY;
  return true;
}

bool asm_parse_instruction(struct asm_unit *unit, const struct asm_token *head)
{
  const struct ccrh_instruction *instruction = ccrh_find_instruction(head->text);
  if (!instruction)
    return asm_refuse(unit, "%qs is no RH850 instruction, and no macro", head, NULL);
  struct asm_operand operands[ASM_MOST_OPERANDS];
  size_t count = 0;
  for (bool has_more = unit->token->kind != ASM_END; has_more;) {
    if (count == ASM_MOST_OPERANDS)
      return asm_refuse(unit, "%qs has too many operands", head, NULL);
    const struct asm_token *first = unit->token;
    struct asm_operand *operand = &operands[count++];
    *operand = (struct asm_operand){0};
    if (!accept_special_register(unit, instruction->variants[0].letters, operand) &&
        !parse_operand(unit, operand))
      return false;
    operand->text = asm_text_since(unit, first);
    has_more = asm_accept(unit, ',') || (operand->kind == ASM_MPU_ENTRY && asm_accept(unit, '-'));
  }
  if (!asm_expect_end(unit) || !asm_need_section(unit, head, true) ||
      !asm_count_items(unit, head->written, 1))
    return false;
  asm_add_statement(unit, ASM_INSTRUCTION, head->written, operands, count)->instruction =
      instruction;
  return true;
}
