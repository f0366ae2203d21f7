/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "asm/expansion.h"

#include "asm/branches.h"
#include "asm/frames.h"
#include "asm/value.h"
#include "asm/wide_values.h"
#include "base/c_string.h"
#include "isa/registers.h"

static bool evaluate_operand(struct asm_unit *unit, const struct asm_operand *operand,
                             struct asm_argument *argument)
{
  *argument = (struct asm_argument){.kind = operand->kind,
                                    .base = operand->base,
                                    .last = operand->last,
                                    .has_expression = operand->expression != NULL,
                                    .text = operand->text};
  if (operand->expression && !asm_evaluate(unit, operand->expression, &argument->value))
    return false;
  if (operand->kind == ASM_MPU_ENTRY)
    argument->value.number = operand->base;
  if (operand->kind == ASM_VALUE)
    argument->base = argument->value.form == CCRH_FROM_GP   ? CCRH_GP
                     : argument->value.form == CCRH_FROM_EP ? CCRH_EP
                                                            : 0;
  return true;
}

/* A condition, or a system register of group 0, may have its name for its number. */
static void read_names(const struct ccrh_instruction *instruction, struct asm_argument *arguments,
                       size_t count)
{
  const char *letters = instruction->variants[0].letters;
  for (size_t i = 0; i < count && letters[i]; i++) {
    struct asm_value *value = &arguments[i].value;
    if (!value->symbol || value->form != CCRH_BARE || value->number || value->part != ASM_WHOLE)
      continue;
    const struct ccrh_field *field = ccrh_find_field(letters[i]);
    struct ccrh_span name = ccrh_span_of(value->symbol->name);
    int number = field->kind == CCRH_CONDITION         ? ccrh_find_condition(name)
                 : field->kind == CCRH_SYSTEM_REGISTER ? ccrh_find_system_register(name)
                                                       : -1;
    if (number >= 0 && number <= field->highest)
      *value = (struct asm_value){.number = (uint32_t)number};
  }
}

/* Limits that depend on two operands, or that leave a hole in a range. */
static bool check_combination(const struct asm_code *code)
{
  const struct asm_machine_instruction *item = &code->items[code->count - 1];
  const struct asm_argument *arguments = item->arguments;
  const char *mnemonic = item->instruction->mnemonic;
  if (!item->variant->letters[0] || strlen(item->variant->letters) < CCRH_MOST_FIELDS)
    return true;
  if (same_text(mnemonic, "bins") && arguments[1].value.number + arguments[2].value.number > 32)
    return asm_error(code->unit, "a width of %qs reaches past bit 31", arguments[2].text, NULL,
                     NULL);
  if ((same_text(mnemonic, "adf") || same_text(mnemonic, "sbf")) &&
      arguments[0].value.number == CCRH_IF_SATURATED)
    return asm_error(code->unit, "%qs cannot have the condition %<sa%>", code->statement->head,
                     NULL, NULL);
  return true;
}

static bool expand_plain(struct asm_code *code, struct asm_argument *arguments, size_t count)
{
  const struct ccrh_instruction *instruction = code->statement->instruction;
  if (count == 1 && arguments->kind == ASM_RANGE && asm_takes_range(instruction)) {
    arguments[count++] = asm_register_argument(arguments->last);
    arguments->kind = ASM_REGISTER;
  }
  read_names(instruction, arguments, count);
  return (code->statement->expands && !instruction->fixed_size
              ? asm_emit_with_wide_value(code, instruction, arguments, count)
              : asm_emit(code, instruction, arguments, count)) &&
         check_combination(code);
}

bool asm_expand(struct asm_unit *unit, const struct asm_statement *statement, struct asm_code *code)
{
  const struct ccrh_instruction *instruction = statement->instruction;
  struct asm_argument arguments[ASM_MOST_OPERANDS + 1];
  size_t count = 0;
  code->unit = unit;
  code->statement = statement;
  code->count = code->size = 0;
  if (instruction->condition >= 0 && instruction->kind != CCRH_BRANCH)
    arguments[count++] = asm_number_argument((uint32_t)instruction->condition, statement->head);
  for (size_t i = 0; i < statement->operand_count; i++)
    if (!evaluate_operand(unit, &statement->operands[i], &arguments[count++]))
      return false;
  switch (instruction->kind) {
  case CCRH_BRANCH:
    return asm_expand_branch(code, arguments, count);
  case CCRH_JUMP:
    return asm_expand_jump(code, arguments, count);
  case CCRH_FRAME:
    return asm_expand_frame(code, arguments, count);
  case CCRH_STACK_MACRO:
    return asm_expand_stack_macro(code, arguments, count);
  default:
    return expand_plain(code, arguments, count);
  }
}
