/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "asm/symbols.h"

#include "asm/expression.h"
#include "asm/sections.h"

static void predefine(struct asm_unit *unit, const char *name, uint32_t value)
{
  struct asm_symbol *symbol = asm_symbol(unit, ccrh_span_of(name));
  symbol->kind = ASM_SET;
  symbol->value.number = value;
}

void asm_predefine(struct asm_unit *unit)
{
  static const struct {
    const char *name;
    unsigned condition;
  } names[] = {{"__RENESAS__", 0},      {"__ASRH__", 0},    {"__ASRH", 0},
               {"__RH850__", 0},        {"__RH850", 0},     {"__PIC", CCRH_PIC},
               {"__PIROD", CCRH_PIROD}, {"__PID", CCRH_PID}};
  for (size_t i = 0; i < CCRH_COUNT(names); i++)
    if (!(names[i].condition & ~unit->options.conditions))
      predefine(unit, names[i].name, 1);
  for (size_t i = 0; i < unit->options.definition_count; i++)
    predefine(unit, unit->options.definitions[i].name, unit->options.definitions[i].value);
}

static struct asm_symbol *define(struct asm_unit *unit, const struct asm_token *name,
                                 enum asm_symbol_kind kind, const struct asm_operand *value)
{
  struct asm_symbol *symbol = asm_symbol_of(unit, name);
  if (!symbol)
    return NULL;
  if (symbol->kind != ASM_UNDEFINED && (symbol->kind != ASM_SET || kind != ASM_SET)) {
    asm_refuse(unit, kind == ASM_LABEL ? "label %qs is defined twice" : "%qs is defined twice",
               name, NULL);
    const struct asm_line *line = unit->line;
    if (symbol->definition && !unit->has_given_up) {
      unit->line = &symbol->definition->line;
      ccrh_report_text(CCRH_SEVERITY_NOTE, asm_locate(unit, symbol->definition->head.start),
                       "the first definition is here");
    }
    unit->line = line;
    return NULL;
  }
  struct asm_statement *statement =
      asm_add_statement(unit, ASM_DEFINITION, name->written, value, value != NULL);
  statement->symbol = symbol;
  symbol->kind = kind;
  symbol->definition = statement;
  return symbol;
}

bool asm_define_label(struct asm_unit *unit, const struct asm_token *name)
{
  asm_need_section(unit, name, false);
  struct asm_symbol *symbol = define(unit, name, ASM_LABEL, NULL);
  if (symbol)
    symbol->label.number = unit->label_count++;
  return symbol;
}

bool asm_parse_definition(struct asm_unit *unit, const struct asm_token *name,
                          const struct asm_token *head)
{
  struct asm_operand value = {.kind = ASM_VALUE, .text = head->written};
  uint32_t number;
  if (asm_is_word(head, ".equ"))
    return asm_parse_value(unit, &value) && asm_expect_end(unit) &&
           define(unit, name, ASM_EQU, &value);
  if (!asm_parse_constant(unit, 0, UINT32_MAX, &number) || !asm_expect_end(unit))
    return false;
  value.expression = asm_constant(number, value.text);
  struct asm_symbol *symbol = define(unit, name, ASM_SET, &value);
  if (symbol)
    symbol->value.number = number;
  return symbol;
}

bool asm_parse_declaration(struct asm_unit *unit, const struct asm_token *head)
{
  bool is_list = unit->options.is_body;
  do {
    struct ccrh_span written = unit->token->written;
    struct asm_symbol *symbol = asm_expect_symbol(unit);
    if (!symbol)
      return false;
    if (strchr(symbol->name, '?'))
      return asm_error(unit, "the local name %qs cannot be public", written, NULL, NULL);
    /* In a body, only a label of its own has anything to declare. */
    if (!unit->options.is_body || !asm_is_word(head, ".extern")) {
      symbol->is_global = symbol->label.is_public = true;
      symbol->is_weak |= asm_is_word(head, ".weak");
      asm_add_statement(unit, ASM_DECLARATION, written, NULL, 0)->symbol = symbol;
    }
    if (!asm_accept(unit, ','))
      return asm_expect_end(unit);
  } while (is_list && unit->token->kind == ASM_NAME);
  /* A size, which has no effect. */
  uint32_t size;
  return asm_parse_constant(unit, 0, UINT32_MAX, &size) && asm_expect_end(unit);
}
