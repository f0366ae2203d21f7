/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Every label starts at offset 0, which makes every branch short. Then two steps take turns: the
   sizes give the offsets, and the offsets give new sizes to the statements that looked at them. */
#include "asm/layout.h"

#include "asm/expansion.h"
#include "asm/value.h"

#include <stdlib.h>

enum { MOST_ROUNDS = 500, MOST_CONTENTS = 256 << 20 };

bool asm_evaluate_size(struct asm_unit *unit, const struct asm_statement *statement, uint32_t *size)
{
  const struct asm_operand *operand = statement->operands;
  struct asm_value value;
  if (!asm_evaluate(unit, operand->expression, &value))
    return false;
  *size = value.number;
  if (value.symbol)
    return asm_error(unit, "%qs is not a constant", operand->text, NULL, NULL);
  return value.number <= (unit->options.is_body ? CCRH_BODY_LIMIT : INT32_MAX) ||
         asm_error(unit,
                   unit->options.is_body ? "%qs is negative, or past the limit of 65536 bytes"
                                         : "%qs is negative, or past the limit of 2 GiB",
                   operand->text, NULL, NULL);
}

/* Returns whether anything changed. A .offset keeps its target in WIDTH. */
static bool measure(struct asm_unit *unit, struct asm_statement *statement)
{
  struct asm_code code;
  uint32_t *result = statement->kind == ASM_OFFSET ? &statement->width : &statement->size;
  uint32_t size = *result, wanted;
  asm_visit(unit, statement);
  unit->has_used_layout = false;
  if (statement->kind == ASM_INSTRUCTION && asm_expand(unit, statement, &code))
    size = code.size;
  else if (statement->kind == ASM_DATA)
    size = statement->width * statement->operand_count;
  else if (statement->kind == ASM_BYTES)
    size = (uint32_t)statement->operands->text.length;
  else if ((statement->kind == ASM_SPACE || statement->kind == ASM_OFFSET) &&
           asm_evaluate_size(unit, statement, &wanted))
    size = wanted;
  statement->needs_layout |= unit->has_used_layout;
  bool has_changed = size != *result;
  *result = size;
  return has_changed;
}

static bool place(struct asm_unit *unit, struct asm_statement *statement, uint64_t *contents)
{
  struct asm_section *section = statement->section;
  uint32_t offset = statement->offset = section->size, width = statement->width;
  if (statement->kind == ASM_ALIGNMENT)
    statement->size = (width - (section->address + offset) % width) % width;
  else if (statement->kind == ASM_OFFSET)
    statement->size = width > offset ? width - offset : 0;
  uint64_t end = (uint64_t)offset + statement->size;
  section->size = (uint32_t)end;
  *contents += section->is_bss ? 0 : statement->size;
  asm_visit(unit, statement);
  if (end > INT32_MAX || section->address + end > UINT64_C(1) << 32)
    return asm_give_up(unit, "with %qs, its section passes 2 GiB or the end of memory",
                       statement->head);
  if (unit->options.is_body && end > UINT64_C(8) * CCRH_BODY_LIMIT)
    return asm_give_up(unit, "with %qs, the function passes the limit of 512 KiB", statement->head);
  return *contents <= MOST_CONTENTS ||
         asm_give_up(unit, "with %qs, the object passes the limit of 256 MiB", statement->head);
}

static bool place_all(struct asm_unit *unit)
{
  uint64_t contents = 0;
  unit->round++;
  for (EACH(section, unit->sections))
    (*section)->size = 0;
  for (struct asm_statement *next = unit->statements; next; next = next->next)
    if (next->section && !place(unit, next, &contents))
      return false;
  return true;
}

static int compare_addresses(const void *first, const void *second)
{
  const struct asm_section *a = *(void *const *)first, *b = *(void *const *)second;
  return (a->address > b->address) - (a->address < b->address);
}

static void refuse_overlaps(struct asm_unit *unit)
{
  VECTOR(const void *) fixed = {0};
  for (EACH(section, unit->sections))
    if ((*section)->is_absolute && (*section)->size)
      APPEND(fixed, *section);
  if (fixed.count)
    qsort(fixed.items, fixed.count, sizeof *fixed.items, compare_addresses);
  for (size_t i = 1; i < fixed.count; i++) {
    const struct asm_section *low = fixed.items[i - 1], *high = fixed.items[i];
    asm_visit(unit, high->first_statement);
    if (high->address - low->address < low->size)
      asm_error(unit, "this %qs starts within section %qs", high->first_statement->head, low->name,
                NULL);
  }
}

void asm_lay_out(struct asm_unit *unit)
{
  VECTOR(void *) unsettled = {0};
  unit->is_quiet = true;
  unit->round++;
  for (struct asm_statement *next = unit->statements; next; next = next->next) {
    measure(unit, next);
    if (next->needs_layout)
      APPEND(unsettled, next);
  }
  for (unsigned round = 1; place_all(unit); round++) {
    const struct asm_statement *changed = NULL;
    for (EACH(statement, unsettled))
      if (measure(unit, *statement))
        changed = *statement;
    if (!changed)
      break;
    asm_visit(unit, changed);
    if (round == MOST_ROUNDS) {
      asm_give_up(unit, "the size of %qs depends on itself, and has not settled in 500 rounds",
                  changed->head);
      break;
    }
  }
  unit->is_quiet = false;
  unit->round++;
  refuse_overlaps(unit);
}
