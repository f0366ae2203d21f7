/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "asm/machine.h"

#include "asm/value.h"
#include "base/c_string.h"
#include "isa/registers.h"

#include <inttypes.h>
#include <stdio.h>

struct asm_argument asm_register_argument(unsigned number)
{
  return (struct asm_argument){.kind = ASM_REGISTER, .base = number, .last = number};
}

struct asm_argument asm_number_argument(uint32_t number, struct ccrh_span text)
{
  return (struct asm_argument){.kind = ASM_VALUE, .value.number = number, .text = text};
}

bool asm_wrong_operands(const struct asm_code *code)
{
  return asm_error(code->unit, "wrong operands for %qs", code->statement->head, NULL, NULL);
}

static bool has_16_bits(const struct ccrh_field *field)
{
  return field->link_form == CCRH_FORM_16 || field->link_form == CCRH_FORM_16_EVEN ||
         field->link_form == CCRH_FORM_16_UNSIGNED;
}

int32_t asm_number_in(const struct asm_value *value, const struct ccrh_field *field)
{
  bool is_half =
      value->part != ASM_WHOLE || (field->highest == UINT16_MAX && value->number <= UINT16_MAX);
  return is_half && has_16_bits(field) && field->lowest < 0 ? (int16_t)value->number
                                                            : (int32_t)value->number;
}

bool asm_find_distance(const struct asm_code *code, const struct asm_value *target,
                       int32_t *distance)
{
  const struct asm_symbol *symbol = target->symbol;
  *distance = (int32_t)target->number;
  if (!symbol)
    return true;
  /* The link may replace a weak label. */
  if (symbol->kind != ASM_LABEL || symbol->is_weak ||
      symbol->definition->section != code->statement->section)
    return false;
  *distance = (int32_t)(target->number + symbol->definition->offset - code->statement->offset);
  code->unit->has_used_layout = true;
  return true;
}

/* Whether ARGUMENT is of the kind that FIELD takes, whatever its value. */
static bool has_shape(const struct asm_argument *argument, const struct ccrh_field *field)
{
  const struct asm_value *value = &argument->value;
  enum asm_operand_kind kind = argument->kind;
  switch (field->kind) {
  case CCRH_IN_REGISTER:
    return kind == ASM_REGISTER;
  case CCRH_IN_VECTOR_REGISTER:
    return kind == ASM_VECTOR_REGISTER;
  case CCRH_MPU_ENTRY:
    return kind == ASM_MPU_ENTRY || kind == ASM_VALUE;
  case CCRH_INDIRECT:
    return kind == ASM_MEMORY && !value->symbol && !value->number;
  case CCRH_INCREMENTED:
    return kind == ASM_INCREMENT;
  case CCRH_DECREMENTED:
    return kind == ASM_DECREMENT;
  case CCRH_DISPLACED:
    return kind == ASM_VALUE || kind == ASM_MEMORY;
  case CCRH_EP_DISPLACED:
    return kind == ASM_VALUE || (kind == ASM_MEMORY && argument->base == CCRH_EP);
  case CCRH_TARGET:
    return kind == ASM_VALUE && value->form <= CCRH_ADDRESS && value->part == ASM_WHOLE &&
           !value->subtracted;
  default:
    return kind == ASM_VALUE;
  }
}

static bool is_register_field(const struct ccrh_field *field)
{
  return field->kind == CCRH_IN_REGISTER || field->kind == CCRH_IN_VECTOR_REGISTER ||
         field->kind == CCRH_INDIRECT || field->kind == CCRH_INCREMENTED ||
         field->kind == CCRH_DECREMENTED;
}

/* asrh gives a symbol the 23-bit form only if the mnemonic leaves it no other. */
static bool takes_symbol(const struct ccrh_instruction *instruction, const struct ccrh_field *field,
                         const struct asm_value *value)
{
  if (field->link_form == CCRH_FORMS)
    return false;
  if (value->part != ASM_WHOLE)
    return has_16_bits(field);
  if (field->kind == CCRH_EP_DISPLACED)
    return value->form == CCRH_FROM_EP;
  if (field->link_form == CCRH_FORM_16_UNSIGNED && value->form == CCRH_FROM_GP)
    return false;
  if (has_16_bits(field))
    return asm_is_short(value);
  return field->link_form == CCRH_FORM_32 || instruction->fixed_size ||
         instruction->variant_count == 1;
}

static bool fits(const struct asm_code *code, const struct ccrh_instruction *instruction,
                 const struct asm_argument *argument, const struct ccrh_field *field)
{
  int32_t number;
  if (is_register_field(field)) {
    number = (int32_t)argument->base;
  } else if (field->kind == CCRH_TARGET) {
    if (!asm_find_distance(code, &argument->value, &number))
      return number % 2 == 0;
    /* A label counts from this instruction, which may not be its statement's first. */
    number = (int32_t)((uint32_t)number - (argument->value.symbol ? code->size : 0));
  } else if (argument->value.symbol) {
    return takes_symbol(instruction, field, &argument->value);
  } else {
    number = asm_number_in(&argument->value, field);
  }
  return number >= field->lowest && number <= field->highest &&
         !((uint32_t)number & (field->multiple - 1));
}

/* The size that the way of writing it asks for, or 0. Only its name can ask for jr's long variant,
   and any displacement asks for that of jmp. */
static unsigned size_asked(const struct ccrh_instruction *instruction,
                           const struct asm_argument *arguments, size_t count)
{
  if (instruction->kind == CCRH_JUMP && !instruction->fixed_size)
    return 4;
  bool is_far_jump =
      count == 1 && arguments->has_expression && same_text(instruction->mnemonic, "jmp");
  return is_far_jump ? 6 : instruction->fixed_size;
}

static bool has_shapes(const struct ccrh_instruction *instruction,
                       const struct ccrh_variant *variant, const struct asm_argument *arguments,
                       size_t count)
{
  unsigned size = size_asked(instruction, arguments, count);
  size_t i = 0;
  while (i < count && variant->letters[i] &&
         has_shape(&arguments[i], ccrh_find_field(variant->letters[i])))
    i++;
  return i == count && !variant->letters[i] && (!size || variant->size == size);
}

/* The first argument that does not fit, or COUNT. */
static size_t find_misfit(const struct asm_code *code, const struct ccrh_instruction *instruction,
                          const struct ccrh_variant *variant, const struct asm_argument *arguments,
                          size_t count)
{
  size_t i = 0;
  while (i < count && fits(code, instruction, &arguments[i], ccrh_find_field(variant->letters[i])))
    i++;
  return i;
}

const struct ccrh_variant *asm_find_variant(const struct asm_code *code,
                                            const struct ccrh_instruction *instruction,
                                            const struct asm_argument *arguments, size_t count)
{
  for (size_t i = 0; i < instruction->variant_count; i++) {
    const struct ccrh_variant *variant = &instruction->variants[i];
    if (has_shapes(instruction, variant, arguments, count) &&
        find_misfit(code, instruction, variant, arguments, count) == count)
      return variant;
  }
  return NULL;
}

static bool explain_misfit(const struct asm_code *code, const struct asm_argument *argument,
                           const struct ccrh_field *field)
{
  struct ccrh_span text = argument->text.length ? argument->text : code->statement->head;
  bool is_register = is_register_field(field), is_target = field->kind == CCRH_TARGET;
  const struct asm_symbol *symbol = argument->value.symbol;
  if (symbol && !is_register && !is_target) {
    if (symbol->kind == ASM_UNDEFINED && argument->value.form == CCRH_BARE)
      return asm_error(code->unit, "%qs is not defined, and this operand takes a constant", text,
                       NULL, NULL);
    return asm_error(code->unit,
                     field->kind == CCRH_EP_DISPLACED
                         ? "%qs does not fit this instruction, which takes a label as %qs"
                         : "%qs does not fit this instruction; use %<mov%> for a whole address, "
                           "%<movhi%> for %<HIGHW1%>, and a 16-bit field for %<LOWW%>",
                     text, "%label", NULL);
  }
  char range[CCRH_PROBLEM_WORD_SIZE];
  const char *prefix = is_register ? "r" : "";
  int length = snprintf(range, sizeof range, "%s%" PRId32 " to %s%" PRId32, prefix, field->lowest,
                        prefix, field->highest);
  if (field->multiple > 1)
    snprintf(range + length, sizeof range - (size_t)length, " in steps of %u", field->multiple);
  return asm_error(code->unit,
                   is_target ? "%qs is out of reach; this branch takes a distance of %s"
                             : "%qs is out of range; this operand takes %s",
                   text, range, NULL);
}

/* Blames the variant in which most operands fit, and of those the widest. */
static bool explain_failure(const struct asm_code *code, const struct ccrh_instruction *instruction,
                            const struct asm_argument *arguments, size_t count)
{
  const struct ccrh_variant *nearest = NULL;
  size_t culprit = 0;
  for (size_t i = 0; i < instruction->variant_count; i++) {
    const struct ccrh_variant *variant = &instruction->variants[i];
    if (!has_shapes(instruction, variant, arguments, count))
      continue;
    size_t misfit = find_misfit(code, instruction, variant, arguments, count);
    if (misfit >= culprit) {
      nearest = variant;
      culprit = misfit;
    }
  }
  return nearest
             ? explain_misfit(code, &arguments[culprit], ccrh_find_field(nearest->letters[culprit]))
             : asm_wrong_operands(code);
}

bool asm_emit(struct asm_code *code, const struct ccrh_instruction *instruction,
              const struct asm_argument *arguments, size_t count)
{
  const struct ccrh_variant *variant = asm_find_variant(code, instruction, arguments, count);
  enum ccrh_cpu_id cpu = code->unit->options.cpu;
  if (!variant)
    return explain_failure(code, instruction, arguments, count);
  if (!ccrh_cpu_has(cpu, variant))
    return asm_error(code->unit, "%qs%s is no instruction of the core that %<Xcpu=%s%> names",
                     code->statement->head, variant == instruction->variants ? "" : " in this form",
                     ccrh_cpus[cpu].name);
  struct asm_machine_instruction *item = &code->items[code->count++];
  item->instruction = instruction;
  item->variant = variant;
  memcpy(item->arguments, arguments, count * sizeof *arguments);
  code->size += variant->size;
  return true;
}
