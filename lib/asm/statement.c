/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The operands are scanned, matched by their shapes to one of the instruction's forms in
   isa/instructions.c, checked against that form's limits, and printed. Instructions that GNU as
   lacks or spells differently have functions of their own. */
#include "asm/statement.h"

#include "isa/instructions.h"
#include "isa/registers.h"
#include "isa/relocations.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* pushm may name every register. The assembler's own scratch register is r1. */
enum { MOST_OPERANDS = 32, SCRATCH = 1, FIRST_IN_LIST = 20 };

struct statement {
  struct ccrh_translation *translation;
  struct ccrh_listing *listing;
  struct ccrh_problem *problem;
  struct ccrh_span mnemonic;
  struct ccrh_operand operands[MOST_OPERANDS + 1];
  size_t count;
};

static uint32_t registers_of(const struct ccrh_operand *operand)
{
  unsigned last = operand->kind == CCRH_RANGE ? operand->last : operand->base;
  return (UINT32_MAX >> (31 - last)) & (UINT32_MAX << operand->base);
}

static bool scan_operands(struct statement *statement, struct ccrh_span rest)
{
  if (ccrh_at_end(&rest))
    return true;
  do {
    if (statement->count == MOST_OPERANDS)
      return ccrh_complain(statement->problem, "%qs has too many operands", statement->mnemonic,
                           NULL, NULL);
    struct ccrh_operand *operand = &statement->operands[statement->count++];
    if (!ccrh_scan_operand(&rest, operand, statement->problem))
      return false;
    statement->translation->registers |= registers_of(operand);
  } while (ccrh_accept(&rest, ","));
  return ccrh_expect_end(rest, statement->problem);
}

static void start(struct statement *statement, const char *text)
{
  ccrh_list(statement->listing, "\t%s", text);
}

static bool wrong_operands(struct statement *statement)
{
  return ccrh_complain(statement->problem, "wrong operands for %qs", statement->mnemonic, NULL,
                       NULL);
}

static bool is_bare_name(const struct ccrh_operand *operand)
{
  const struct ccrh_value *value = &operand->value;
  return operand->kind == CCRH_VALUE && value->symbol.length == operand->text.length;
}

/* Whether OPERAND is of the kind that FIELD takes, whatever its value. */
static bool has_shape(const struct ccrh_operand *operand, const struct ccrh_field *field)
{
  const struct ccrh_value *value = &operand->value;
  switch (field->kind) {
  case CCRH_IN_REGISTER:
    return operand->kind == CCRH_REGISTER;
  case CCRH_INDIRECT:
    return operand->kind == CCRH_MEMORY && !value->symbol.length && !value->number;
  case CCRH_DISPLACED:
    return operand->kind == CCRH_VALUE || operand->kind == CCRH_MEMORY;
  case CCRH_EP_DISPLACED:
    return operand->kind == CCRH_VALUE ||
           (operand->kind == CCRH_MEMORY && operand->base == CCRH_EP);
  case CCRH_TARGET:
    return operand->kind == CCRH_VALUE && value->symbol.length && !value->is_absolute &&
           value->half == CCRH_WHOLE;
  default:
    return operand->kind == CCRH_VALUE;
  }
}

static bool is_wide(const struct ccrh_field *field)
{
  return field->lowest == INT32_MIN;
}

static bool takes_half(const struct ccrh_field *field, enum ccrh_half half)
{
  return strchr(half == CCRH_LOWW ? "suhMBH" : "suh", field->letter);
}

/* The number for FIELD, which reads a half as signed if it reads anything so. */
static int32_t number_in(const struct ccrh_value *value, const struct ccrh_field *field)
{
  bool is_half = value->half != CCRH_WHOLE || (field->letter == 'h' && value->number <= UINT16_MAX);
  return is_half && field->lowest <= INT16_MIN && !is_wide(field) ? (int16_t)value->number
                                                                  : (int32_t)value->number;
}

static bool check_symbol(struct statement *statement, const struct ccrh_operand *operand,
                         const struct ccrh_field *field)
{
  const struct ccrh_value *value = &operand->value;
  if (!value->is_absolute)
    return ccrh_complain(statement->problem,
                         "%qs without %<#%> is an offset within its section, which is not "
                         "supported; write %<#%> before it for its address",
                         value->symbol, NULL, NULL);
  if (value->half == CCRH_WHOLE ? is_wide(field) : takes_half(field, value->half))
    return true;
  return ccrh_complain(statement->problem,
                       "%qs does not fit this instruction; use %<mov%> for a whole address, "
                       "%<movhi%> for %<HIGHW1%>, and a 16-bit field for %<LOWW%>",
                       operand->text, NULL, NULL);
}

static bool check_range(struct statement *statement, const struct ccrh_operand *operand,
                        const struct ccrh_field *field)
{
  bool is_register = field->kind == CCRH_IN_REGISTER;
  int32_t number = is_register ? (int32_t)operand->base : number_in(&operand->value, field);
  if (number >= field->lowest && number <= field->highest &&
      (uint32_t)number % field->multiple == 0)
    return true;
  char range[CCRH_PROBLEM_WORD_SIZE];
  const char *prefix = is_register ? "r" : "";
  int length = snprintf(range, sizeof range, "%s%" PRId32 " to %s%" PRId32, prefix, field->lowest,
                        prefix, field->highest);
  if (field->multiple > 1)
    snprintf(range + length, sizeof range - (size_t)length, " in steps of %u", field->multiple);
  return ccrh_complain(statement->problem, "%qs is out of range; this operand takes %s",
                       operand->text, range, NULL);
}

static int find_name(struct ccrh_span name, const struct ccrh_field *field)
{
  return field->kind == CCRH_CONDITION         ? ccrh_find_condition(name)
         : field->kind == CCRH_SYSTEM_REGISTER ? ccrh_find_system_register(name)
                                               : -1;
}

static bool check_operand(struct statement *statement, struct ccrh_operand *operand,
                          const struct ccrh_field *field)
{
  if (field->kind == CCRH_TARGET)
    return true;
  if (is_bare_name(operand) &&
      (field->kind == CCRH_CONDITION || field->kind == CCRH_SYSTEM_REGISTER)) {
    int number = find_name(operand->text, field);
    if (number < 0 || number > field->highest)
      return ccrh_complain(statement->problem, "%qs is not known here; write its number",
                           operand->text, NULL, NULL);
    operand->value = (struct ccrh_value){.number = (uint32_t)number};
  }
  return operand->value.symbol.length ? check_symbol(statement, operand, field)
                                      : check_range(statement, operand, field);
}

static void list_value(struct statement *statement, struct ccrh_value value,
                       const struct ccrh_field *field)
{
  static const char *const wrappers[] = {"hilo", "hi0", "hi", "lo"};
  if (!value.symbol.length)
    value.number = (uint32_t)number_in(&value, field);
  ccrh_list_value(statement->listing, &value,
                  field->kind == CCRH_TARGET ? NULL : wrappers[value.half]);
}

static void list_operand(struct statement *statement, const struct ccrh_operand *operand,
                         const struct ccrh_field *field)
{
  if (field->kind != CCRH_IN_REGISTER && field->kind != CCRH_INDIRECT)
    list_value(statement, operand->value, field);
  if (field->kind == CCRH_IN_REGISTER)
    ccrh_list(statement->listing, "r%u", operand->base);
  else if (field->kind == CCRH_EP_DISPLACED)
    ccrh_list(statement->listing, "[ep]");
  else if (field->kind == CCRH_DISPLACED || field->kind == CCRH_INDIRECT)
    ccrh_list(statement->listing, "[r%u]", operand->base);
}

static bool has_form(const struct statement *statement, struct ccrh_span form)
{
  size_t i = 0;
  while (i < form.length && i < statement->count &&
         has_shape(&statement->operands[i], ccrh_find_field(form.start[i])))
    i++;
  return i == form.length && i == statement->count;
}

/* GNU as would let an odd address into the opcode of these; see ccrh_can_use_lo. */
static void relocate_byte_access(struct statement *statement, const char *mnemonic)
{
  if (ccrh_find_choice(ccrh_span_of(mnemonic), "ld.b|st.b|set1|clr1|not1|tst1") < 0)
    return;
  for (size_t i = 0; i < statement->count; i++) {
    struct ccrh_value *value = &statement->operands[i].value;
    if (!value->symbol.length)
      continue;
    ccrh_list(statement->listing, "\t.reloc .+2, %s, ",
              ccrh_relocation_name(CCRH_RELOCATE_LOW_HALF, statement->translation->gcc_abi));
    ccrh_list_value(statement->listing, value, NULL);
    ccrh_list(statement->listing, "\n");
    *value = (struct ccrh_value){0};
  }
}

static bool emit(struct statement *statement, const struct ccrh_instruction *instruction)
{
  struct ccrh_span forms = ccrh_span_of(instruction->forms), form;
  do {
    if (!forms.start)
      return wrong_operands(statement);
    form = ccrh_span_cut(&forms, '|');
  } while (!has_form(statement, form));

  for (size_t i = 0; i < form.length; i++) {
    const struct ccrh_field *field = ccrh_find_field(form.start[i]);
    if (!check_operand(statement, &statement->operands[i], field))
      return false;
    if (field->letter == 'e')
      statement->translation->registers |= 2U << statement->operands[i].base;
  }
  relocate_byte_access(statement, instruction->mnemonic);
  start(statement, instruction->mnemonic);
  for (size_t i = 0; i < form.length; i++) {
    ccrh_list(statement->listing, i ? ", " : " ");
    list_operand(statement, &statement->operands[i], ccrh_find_field(form.start[i]));
  }
  ccrh_list(statement->listing, "\n");
  return true;
}

/* Under $MACRO, a value that is too large for the instruction goes through r1. */
static bool move_to_scratch(struct statement *statement, const struct ccrh_instruction *instruction)
{
  struct ccrh_span name = ccrh_span_of(instruction->mnemonic);
  bool is_access = strpbrk(instruction->forms, "MBH");
  if (!is_access && ccrh_find_choice(name, "add|cmp|and|or|xor|not|tst|sub|subr|mul|mulu|mulh|div|"
                                           "divu|divh|divhu|satadd|satsub|satsubr") < 0)
    return false;
  size_t index = is_access && !strchr("BH", instruction->forms[0]);
  struct ccrh_operand *operand = &statement->operands[index];
  struct ccrh_value *value = &operand->value;
  if (index >= statement->count || operand->kind == CCRH_REGISTER || operand->kind == CCRH_RANGE ||
      (!is_access && operand->kind == CCRH_MEMORY) ||
      (value->symbol.length && (!value->is_absolute || value->half != CCRH_WHOLE)))
    return false;
  for (size_t i = 0; i < statement->count; i++)
    if (i != index && (registers_of(&statement->operands[i]) & 1U << SCRATCH) &&
        (index || !is_access))
      return false;

  statement->translation->registers |= 1U << SCRATCH;
  start(statement, is_access ? "movhi " : "mov ");
  if (is_access) {
    struct ccrh_value high = *value;
    high.half = CCRH_HIGHW1;
    if (!value->symbol.length) {
      high.number = (value->number + 0x8000) >> 16;
      value->number &= 0xffff;
    }
    value->half = CCRH_LOWW;
    list_value(statement, high, ccrh_find_field('h'));
    ccrh_list(statement->listing, ", r%u", operand->base);
  } else {
    ccrh_list_value(statement->listing, value, "hilo");
    *value = (struct ccrh_value){0};
  }
  ccrh_list(statement->listing, ", r%d\n", SCRATCH);
  operand->kind = is_access ? CCRH_MEMORY : CCRH_REGISTER;
  operand->base = SCRATCH;
  return true;
}

/* push, pushm, pop and popm. The first register is at the lowest address. */
static bool translate_stack_list(struct statement *statement, bool is_push, bool is_list)
{
  bool valid = is_list ? statement->count > 0 : statement->count == 1;
  for (size_t i = 0; i < statement->count; i++)
    valid &= statement->operands[i].kind == CCRH_REGISTER && statement->operands[i].base != CCRH_SP;
  if (!valid)
    return wrong_operands(statement);
  if (is_push) {
    start(statement, "movea");
    ccrh_list(statement->listing, " -%zu, sp, sp\n", statement->count * 4);
  }
  for (size_t i = 0; i < statement->count; i++) {
    start(statement, is_push ? "st.w" : "ld.w");
    if (is_push)
      ccrh_list(statement->listing, " r%u, %zu[sp]\n", statement->operands[i].base, i * 4);
    else
      ccrh_list(statement->listing, " %zu[sp], r%u\n", i * 4, statement->operands[i].base);
  }
  if (!is_push) {
    start(statement, "movea");
    ccrh_list(statement->listing, " %zu, sp, sp\n", statement->count * 4);
  }
  return true;
}

/* The registers from operand *INDEX on, as far as they go. */
static bool scan_register_list(struct statement *statement, size_t *index, uint32_t *list)
{
  for (*list = 0; *index < statement->count; ++*index) {
    const struct ccrh_operand *operand = &statement->operands[*index];
    if (operand->kind != CCRH_REGISTER && operand->kind != CCRH_RANGE)
      break;
    if (operand->base < FIRST_IN_LIST)
      return ccrh_complain(statement->problem, "%qs cannot be in this list, which takes r20 to r31",
                           operand->text, NULL, NULL);
    *list |= registers_of(operand);
  }
  return *list || ccrh_complain(statement->problem, "%qs needs its registers by name",
                                statement->mnemonic, NULL, NULL);
}

static void list_registers(struct statement *statement, uint32_t list)
{
  const char *separator = "{";
  for (unsigned number = FIRST_IN_LIST; number < 32; number++)
    if (list >> number & 1) {
      ccrh_list(statement->listing, "%sr%u", separator, number);
      separator = ", ";
    }
  ccrh_list(statement->listing, "}");
}

static bool take_operand(struct statement *statement, size_t index, char letter)
{
  const struct ccrh_field *field = ccrh_find_field(letter);
  return index < statement->count && has_shape(&statement->operands[index], field)
             ? check_operand(statement, &statement->operands[index], field)
             : wrong_operands(statement);
}

/* prepare LIST, BYTES[, sp or a value for ep]. GNU as counts the frame in words. */
static bool translate_prepare(struct statement *statement)
{
  size_t size = 0;
  uint32_t list;
  if (!scan_register_list(statement, &size, &list) || !take_operand(statement, size, 'F'))
    return false;
  const struct ccrh_operand *ep =
      size + 1 < statement->count ? &statement->operands[size + 1] : NULL;
  bool is_sp = ep && ep->kind == CCRH_REGISTER && ep->base == CCRH_SP;
  if (statement->count > size + 2)
    return wrong_operands(statement);
  if (ep && !is_sp && !take_operand(statement, size + 1, 'l'))
    return false;
  start(statement, "prepare ");
  list_registers(statement, list);
  ccrh_list(statement->listing, ", %" PRIu32, statement->operands[size].value.number / 4);
  if (ep)
    ccrh_list(statement->listing, is_sp ? ", sp" : ", ");
  if (ep && !is_sp)
    ccrh_list_value(statement->listing, &ep->value, "hilo");
  ccrh_list(statement->listing, "\n");
  return true;
}

/* dispose BYTES, LIST[, [REGISTER]] */
static bool translate_dispose(struct statement *statement)
{
  size_t index = 1;
  uint32_t list;
  if (!take_operand(statement, 0, 'F') || !scan_register_list(statement, &index, &list))
    return false;
  bool jumps = index < statement->count;
  if (jumps && !take_operand(statement, index, 'I'))
    return false;
  if (jumps && (statement->count > index + 1 || statement->operands[index].base == 0))
    return wrong_operands(statement);
  start(statement, "dispose ");
  ccrh_list(statement->listing, "%" PRIu32 ", ", statement->operands[0].value.number / 4);
  list_registers(statement, list);
  if (jumps)
    ccrh_list(statement->listing, ", [r%u]", statement->operands[index].base);
  statement->translation->returns |= jumps && statement->operands[index].base == CCRH_LP;
  ccrh_list(statement->listing, "\n");
  return true;
}

/* jr32 and jarl32. GNU as has them only under an option, and makes "jr hilo(x)" add the address
   of x to the PC. So they are encoded here. */
static bool translate_far_jump(struct statement *statement, bool links)
{
  enum { OPCODE = 0x02e0, OPCODE_SIZE = 2 };
  if (!take_operand(statement, 0, 't') || (links && !take_operand(statement, 1, 'n')))
    return false;
  if (statement->count != 1U + links)
    return wrong_operands(statement);
  struct ccrh_value target = statement->operands[0].value;
  target.number += OPCODE_SIZE;
  start(statement, ".hword ");
  ccrh_list(statement->listing, "%#x\n", OPCODE | (links ? statement->operands[1].base : 0));
  ccrh_list(statement->listing, "\t.reloc ., %s, ",
            ccrh_relocation_name(CCRH_RELOCATE_FROM_PC, statement->translation->gcc_abi));
  ccrh_list_value(statement->listing, &target, NULL);
  ccrh_list(statement->listing, "\n");
  start(statement, ".long 0\n");
  return true;
}

/* Brings the operands into the shape that the table has for INSTRUCTION. */
static void normalise(struct statement *statement, const struct ccrh_instruction *instruction)
{
  struct ccrh_operand *operands = statement->operands;
  if (instruction->condition >= 0) {
    memmove(operands + 1, operands, statement->count++ * sizeof *operands);
    operands[0] = (struct ccrh_operand){.kind = CCRH_VALUE,
                                        .value.number = (uint32_t)instruction->condition,
                                        .text = statement->mnemonic};
  }
  if (ccrh_find_choice(statement->mnemonic, "pushsp|popsp|dbpush") < 0)
    return;
  if (statement->count == 1 && operands[0].kind == CCRH_RANGE) {
    operands[0].kind = CCRH_REGISTER;
    operands[statement->count++] = operands[0];
    operands[1].base = operands[0].last;
  }
  for (unsigned number = operands[0].base; number < operands[1].base; number++)
    statement->translation->registers |= 1U << number;
}

/* Limits that depend on two operands, or that leave a hole in a range. */
static bool check_combination(struct statement *statement, const char *mnemonic)
{
  const struct ccrh_operand *operands = statement->operands;
  if (strcmp(mnemonic, "bins") == 0 && operands[1].value.number + operands[2].value.number > 32)
    return ccrh_complain(statement->problem, "a width of %qs reaches past bit 31", operands[2].text,
                         NULL, NULL);
  if ((strcmp(mnemonic, "adf") == 0 || strcmp(mnemonic, "sbf") == 0) &&
      (int)operands[0].value.number == ccrh_find_condition(ccrh_span_of("sa")))
    return wrong_operands(statement);
  return true;
}

bool ccrh_translate_instruction(struct ccrh_translation *translation, struct ccrh_span mnemonic,
                                struct ccrh_span operands, struct ccrh_problem *problem)
{
  enum { PUSH, PUSHM, POP, POPM, PREPARE, DISPOSE, JR32, JARL32 };
  int special = ccrh_find_choice(mnemonic, "push|pushm|pop|popm|prepare|dispose|jr32|jarl32");
  struct ccrh_instruction instruction;
  if (special < 0 && !ccrh_find_instruction(mnemonic, &instruction))
    return ccrh_complain(problem, "%qs is no RH850 instruction that GNU as knows", mnemonic, NULL,
                         NULL);
  struct statement statement = {.translation = translation,
                                .listing = &translation->listing,
                                .problem = problem,
                                .mnemonic = mnemonic};
  if (!scan_operands(&statement, operands))
    return false;
  if (special == PREPARE)
    return translate_prepare(&statement);
  if (special == DISPOSE)
    return translate_dispose(&statement);
  if (special >= JR32)
    return translate_far_jump(&statement, special == JARL32);
  if (special >= PUSH)
    return translate_stack_list(&statement, special < POP, special == PUSHM || special == POPM);

  normalise(&statement, &instruction);
  translation->returns |=
      strcmp(instruction.mnemonic, "jmp") == 0 && statement.operands[0].base == CCRH_LP;
  return (emit(&statement, &instruction) ||
          (translation->expands && move_to_scratch(&statement, &instruction) &&
           emit(&statement, &instruction))) &&
         check_combination(&statement, instruction.mnemonic);
}
