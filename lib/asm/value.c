/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "asm/value.h"

struct asm_value asm_part_of(struct asm_value value, enum asm_part part)
{
  uint32_t whole = value.number;
  const uint32_t parts[] = {whole,          whole >> 16,       (whole + 0x8000) >> 16,
                            whole & 0xffff, whole >> 8 & 0xff, whole & 0xff};
  if (!value.symbol)
    value.number = parts[part];
  value.part = part;
  value.name = NULL;
  return value;
}

bool asm_is_short(const struct asm_value *value)
{
  const struct asm_symbol *symbol = value->symbol;
  if (!symbol || value->part != ASM_WHOLE)
    return false;
  if (value->form != CCRH_FROM_GP)
    return value->form == CCRH_SHORT_ADDRESS || value->form == CCRH_FROM_EP;
  if (symbol->kind != ASM_LABEL)
    return !symbol->is_far_from_gp;
  const struct ccrh_attribute *attribute = symbol->definition->section->attribute;
  return attribute->base == CCRH_BASE_GP && attribute->bits == 16;
}

/* Remembered for the round, or a chain of names could take exponential time. */
static bool remember_equ(struct asm_unit *unit, struct asm_symbol *symbol)
{
  const struct asm_line *line = unit->line;
  bool has_used_layout = unit->has_used_layout;
  unsigned longest_chain = unit->longest_chain;
  unit->line = &symbol->definition->line;
  unit->has_used_layout = false;
  unit->longest_chain = 0;
  unit->evaluation_depth++;
  symbol->is_being_evaluated = true;
  bool is_valid = asm_evaluate(unit, symbol->definition->operands[0].expression, &symbol->value);
  symbol->is_being_evaluated = false;
  unit->evaluation_depth--;
  symbol->value_needs_layout = unit->has_used_layout;
  symbol->value_chain = unit->longest_chain + 1;
  unit->has_used_layout |= has_used_layout;
  unit->longest_chain = longest_chain;
  unit->line = line;
  if (is_valid)
    symbol->value_round = unit->round;
  return is_valid;
}

/* The limit counts remembered names too, so that the layout and the printer agree on it. */
static bool evaluate_equ(struct asm_unit *unit, const struct asm_expression *mention,
                         struct asm_value *value)
{
  enum { LONGEST_CHAIN = 32 };
  struct asm_symbol *symbol = mention->symbol;
  bool is_remembered = symbol->value_round == unit->round;
  if (symbol->is_being_evaluated ||
      unit->evaluation_depth + (is_remembered ? symbol->value_chain : 1) > LONGEST_CHAIN)
    return asm_error(unit, "%qs is defined through itself, or in a chain of more than 32 names",
                     mention->text, NULL, NULL);
  if (!is_remembered && !remember_equ(unit, symbol))
    return false;
  unit->has_used_layout |= symbol->value_needs_layout;
  if (symbol->value_chain > unit->longest_chain)
    unit->longest_chain = symbol->value_chain;
  *value = symbol->value;
  value->name = NULL;
  return true;
}

static bool evaluate_mention(struct asm_unit *unit, const struct asm_expression *mention,
                             struct asm_value *value)
{
  struct asm_symbol *symbol = mention->symbol;
  if (symbol->kind == ASM_EQU)
    return evaluate_equ(unit, mention, value);
  if (symbol->kind == ASM_MACRO)
    return asm_error(unit, "macro %qs has no value", mention->text, NULL, NULL);
  if (symbol->kind == ASM_UNDEFINED && symbol->names_section)
    return asm_error(unit, "%qs is a section and no symbol; %<STARTOF%> gives its address",
                     mention->text, NULL, NULL);
  bool is_local = symbol->name[0] == '.' && (symbol->name[1] == '?' || !unit->options.is_body);
  if (symbol->kind == ASM_UNDEFINED && is_local && !symbol->is_global)
    return asm_error(unit, "%qs is not defined, and a name of its kind cannot be external",
                     mention->text, NULL, NULL);
  *value = symbol->kind == ASM_SET ? (struct asm_value){.number = symbol->value.number}
                                   : (struct asm_value){.symbol = symbol};
  return true;
}

static bool refuse_arithmetic(struct asm_unit *unit, const struct asm_expression *node)
{
  return asm_error(unit,
                   "%qs cannot be linked; only a constant can be added to a symbol, inside any "
                   "%<HIGHW1%> or %<LOWW%>, and only a like symbol subtracted",
                   node->text, NULL, NULL);
}

static bool apply_form(struct asm_unit *unit, const struct asm_expression *node,
                       struct asm_value *value)
{
  if (value->symbol && value->part == ASM_WHOLE && !value->subtracted)
    value->form = node->number;
  else if (value->symbol)
    return refuse_arithmetic(unit, node);
  else if (node->number == CCRH_SHORT_ADDRESS)
    *value = (struct asm_value){.number = ~value->number};
  else if (node->number != CCRH_ADDRESS)
    return asm_error(unit, "%qs asks for the gp or ep offset of a constant", node->text, NULL,
                     NULL);
  return true;
}

/* Takes PLUS and MINUS out of a sum, if their difference is known here. */
static void cancel(struct asm_unit *unit, struct asm_symbol **plus, struct asm_symbol **minus,
                   uint32_t *number)
{
  if (!*plus || !*minus)
    return;
  if (*plus != *minus) {
    const struct asm_statement *end = (*plus)->definition, *start = (*minus)->definition;
    if ((*plus)->kind != ASM_LABEL || (*minus)->kind != ASM_LABEL || end->section != start->section)
      return;
    *number += end->offset - start->offset;
    unit->has_used_layout = true;
  }
  *plus = *minus = NULL;
}

enum { MOST_TERMS = 4 };

static size_t pack(struct asm_symbol *terms[MOST_TERMS])
{
  size_t count = 0;
  for (size_t i = 0; i < MOST_TERMS; i++) {
    struct asm_symbol *term = terms[i];
    terms[i] = NULL;
    if (term)
      terms[count++] = term;
  }
  return count;
}

static bool add_symbols(struct asm_unit *unit, const struct asm_expression *node,
                        struct asm_value *left, const struct asm_value *right)
{
  bool adds = node->operation == ASM_ADD;
  if ((left->symbol && left->part != ASM_WHOLE) || (right->symbol && right->part != ASM_WHOLE) ||
      (left->symbol && right->symbol && left->form != right->form))
    return refuse_arithmetic(unit, node);
  struct asm_symbol *plus[MOST_TERMS] = {left->symbol, left->added,
                                         adds ? right->symbol : right->subtracted,
                                         adds ? right->added : NULL};
  struct asm_symbol *minus[MOST_TERMS] = {
      left->subtracted, adds ? right->subtracted : right->symbol, adds ? NULL : right->added};
  uint32_t number = adds ? left->number + right->number : left->number - right->number;
  enum ccrh_reference_form form = left->symbol ? left->form : right->form;
  for (size_t i = 0; i < MOST_TERMS; i++)
    for (size_t j = 0; j < MOST_TERMS; j++)
      cancel(unit, &plus[i], &minus[j], &number);
  size_t added = pack(plus), subtracted = pack(minus);
  if (subtracted ? subtracted > 1 || !added || added > 2 || form != CCRH_ADDRESS : added > 1)
    return refuse_arithmetic(unit, node);
  *left = (struct asm_value){.symbol = plus[0],
                             .added = plus[1],
                             .subtracted = minus[0],
                             .number = number,
                             .form = added ? form : CCRH_BARE};
  return true;
}

static uint32_t calculate(enum asm_operator operation, uint32_t a, uint32_t b)
{
  /* clang-format off */
  switch (operation) {
  case ASM_NEGATE:      return -a;
  case ASM_INVERT:      return ~a;
  case ASM_MULTIPLY:    return a * b;
  case ASM_DIVIDE:      return (uint32_t)((int64_t)(int32_t)a / (int32_t)b);
  case ASM_REMAINDER:   return (uint32_t)((int64_t)(int32_t)a % (int32_t)b);
  case ASM_SHIFT_LEFT:  return b > 31 ? 0 : a << b;
  case ASM_SHIFT_RIGHT: return b > 31 ? 0 : a >> 31 ? ~(~a >> b) : a >> b;
  case ASM_AND:         return a & b;
  case ASM_OR:          return a | b;
  case ASM_XOR:         return a ^ b;
  case ASM_ADD:         return a + b;
  case ASM_SUBTRACT:    return a - b;
  case ASM_EQUAL:       return a == b;
  case ASM_UNEQUAL:     return a != b;
  case ASM_LESS:        return a < b;
  case ASM_AT_MOST:     return a <= b;
  case ASM_GREATER:     return a > b;
  case ASM_AT_LEAST:    return a >= b;
  case ASM_BOTH:        return a && b;
  default:              return a || b;
  }
  /* clang-format on */
}

bool asm_evaluate(struct asm_unit *unit, const struct asm_expression *node, struct asm_value *value)
{
  enum asm_operator operation = node->operation;
  if (operation == ASM_CONSTANT) {
    *value = (struct asm_value){.number = node->number, .part = node->part, .name = node->symbol};
    return true;
  }
  if (operation == ASM_MENTION)
    return evaluate_mention(unit, node, value);
  struct asm_value right = {0};
  if (!asm_evaluate(unit, node->left, value) ||
      (node->right && !asm_evaluate(unit, node->right, &right)))
    return false;
  if (operation == ASM_REFERENCE)
    return apply_form(unit, node, value);
  if (operation == ASM_PART && (!value->symbol || value->part == ASM_WHOLE)) {
    *value = asm_part_of(*value, node->number);
    return true;
  }
  if (value->symbol || right.symbol)
    return operation == ASM_ADD || operation == ASM_SUBTRACT
               ? add_symbols(unit, node, value, &right)
               : refuse_arithmetic(unit, node);
  if ((operation == ASM_DIVIDE || operation == ASM_REMAINDER) && !right.number)
    return asm_error(unit, "%qs divides by zero", node->text, NULL, NULL);
  if ((operation == ASM_SHIFT_LEFT || operation == ASM_SHIFT_RIGHT) && right.number > 31)
    asm_warning(unit, "%qs shifts by more than 31 bits, which gives 0", node->text, NULL);
  *value = (struct asm_value){.number = calculate(operation, value->number, right.number)};
  return true;
}
