/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "asm/unit.h"

#include <string.h>

struct ccrh_location asm_locate(const struct asm_unit *unit, const char *at)
{
  struct ccrh_location location = unit->line->location;
  uintptr_t place = (uintptr_t)at - (uintptr_t)unit->line->text.start;
  location.column = place <= unit->line->text.length ? (unsigned)place + 1 : 1;
  if (unit->options.locate)
    location.handle = unit->options.locate(unit->options.context, location.line, location.column);
  return location;
}

bool asm_report(struct asm_unit *unit, enum ccrh_severity severity, const char *at,
                const struct ccrh_problem *problem)
{
  if (unit->is_quiet || unit->has_given_up || (unit->is_muted && severity < CCRH_SEVERITY_ERROR))
    return false;
  unit->has_errors |= severity == CCRH_SEVERITY_ERROR;
  ccrh_report(severity, asm_locate(unit, at), problem);
  return false;
}

bool asm_error(struct asm_unit *unit, const char *format, struct ccrh_span culprit,
               const char *second, const char *third)
{
  struct ccrh_problem problem;
  ccrh_complain(&problem, format, culprit, second, third);
  return asm_report(unit, CCRH_SEVERITY_ERROR, culprit.start, &problem);
}

bool asm_warning(struct asm_unit *unit, const char *format, struct ccrh_span culprit,
                 const char *second)
{
  struct ccrh_problem problem;
  ccrh_complain(&problem, format, culprit, second, NULL);
  return asm_report(unit, CCRH_SEVERITY_WARNING, culprit.start, &problem);
}

bool asm_give_up(struct asm_unit *unit, const char *format, struct ccrh_span culprit)
{
  unit->is_quiet = false;
  asm_error(unit, format, culprit, NULL, NULL);
  unit->has_given_up = true;
  return false;
}

void asm_visit(struct asm_unit *unit, const struct asm_statement *statement)
{
  unit->line = &statement->line;
  unit->is_muted = statement->is_muted;
}

bool asm_ends_line(const struct asm_statement *statement)
{
  return !statement->next || statement->next->starts_line;
}

struct asm_symbol *asm_find_symbol(const struct asm_unit *unit, struct ccrh_span name)
{
  return table_get_span(&unit->symbols, name);
}

struct asm_symbol *asm_symbol(struct asm_unit *unit, struct ccrh_span name)
{
  struct asm_symbol *symbol = asm_find_symbol(unit, name);
  if (!symbol) {
    symbol = allocate(sizeof *symbol);
    symbol->name = copy_span(name);
    table_put(&unit->symbols, symbol->name, symbol);
  }
  return symbol;
}

struct asm_statement *asm_add_statement(struct asm_unit *unit, enum asm_statement_kind kind,
                                        struct ccrh_span head, const struct asm_operand *operands,
                                        size_t count)
{
  struct asm_statement *statement = allocate(sizeof *statement + count * sizeof *operands);
  *statement = (struct asm_statement){.kind = kind,
                                      .expands = unit->expands,
                                      .is_muted = unit->is_muted,
                                      .starts_line = unit->is_in_new_line,
                                      .operand_count = (unsigned)count,
                                      .line = *unit->line,
                                      .head = head,
                                      .section = unit->section};
  if (count)
    memcpy(statement->operands, operands, count * sizeof *operands);
  unit->is_in_new_line = false;
  *unit->end = statement;
  unit->end = &statement->next;
  return statement;
}
