/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "asm/wide_values.h"

#include "asm/value.h"
#include "base/c_string.h"
#include "base/scanner.h"

enum { SCRATCH = 1 };

static struct asm_argument part_of(struct asm_argument argument, enum asm_part part)
{
  argument.kind = ASM_VALUE;
  argument.value = asm_part_of(argument.value, part);
  return argument;
}

static bool has_empty_low_half(const struct asm_value *value)
{
  return !value->symbol && !(value->number & UINT16_MAX);
}

/* Into the register TARGET, in the shortest way. */
static bool load_value(struct asm_code *code, struct asm_argument argument, unsigned target)
{
  struct asm_value *value = &argument.value;
  struct asm_argument zero = asm_register_argument(0), result = asm_register_argument(target);
  int32_t number = (int32_t)value->number;
  if (!value->symbol)
    value->part = ASM_WHOLE;
  if (!value->symbol && number >= -16 && number <= 15)
    return ASM_EMIT(code, "mov", argument, result);
  if (value->symbol ? asm_is_short(value) : number >= INT16_MIN && number <= INT16_MAX)
    return ASM_EMIT(code, "movea", argument, zero, result);
  if (has_empty_low_half(value))
    return ASM_EMIT(code, "movhi", part_of(argument, ASM_HIGHW), zero, result);
  return ASM_EMIT(code, "mov32", argument, result);
}

/* asrh would only warn, and the result would be wrong. */
static bool keeps_operand(const struct asm_code *code, const struct asm_argument *source)
{
  return source->kind != ASM_REGISTER || source->base != SCRATCH ||
         asm_error(code->unit,
                   "%qs cannot be an operand here, because a value too wide for the instruction "
                   "goes through it",
                   source->text, NULL, NULL);
}

/* The same instruction, with r1 for the value at INDEX. */
static bool go_through_scratch(struct asm_code *code, const struct ccrh_instruction *instruction,
                               struct asm_argument *arguments, size_t count, size_t index)
{
  struct asm_argument value = arguments[index];
  arguments[index] = asm_register_argument(SCRATCH);
  return (same_text(instruction->mnemonic, "not") || keeps_operand(code, &arguments[index + 1])) &&
         load_value(code, value, SCRATCH) && asm_emit(code, instruction, arguments, count);
}

/* movea, or an access, as a movhi and the same instruction with the low half. */
static bool split(struct asm_code *code, const struct ccrh_instruction *instruction,
                  struct asm_argument *arguments, size_t count, size_t index)
{
  struct asm_argument *wide = &arguments[index], whole = *wide;
  struct asm_argument *holder = same_text(instruction->mnemonic, "movea") ? wide + 1 : wide;
  struct asm_argument base = asm_register_argument(holder->base);
  if (holder != wide && has_empty_low_half(&whole.value))
    return ASM_EMIT(code, "movhi", part_of(whole, ASM_HIGHW), base, arguments[2]);
  *wide = part_of(whole, ASM_LOWW);
  holder->kind = holder == wide ? ASM_MEMORY : ASM_REGISTER;
  holder->base = SCRATCH;
  return (!index || keeps_operand(code, &arguments[0])) &&
         ASM_EMIT(code, "movhi", part_of(whole, ASM_HIGHW1), base,
                  asm_register_argument(SCRATCH)) &&
         asm_emit(code, instruction, arguments, count);
}

/* Instructions that exist with two registers, and with a 16-bit value before those. */
static const struct twin {
  const char *plain, *immediate;
  const char *swapped; /* the plain one with its operands the other way round */
} twins[] = {{"add", "addi", "add"},           {"mulh", "mulhi", "mulh"}, {"and", "andi", "and"},
             {"satsub", "satsubi", "satsubr"}, {"or", "ori", "or"},       {"xor", "xori", "xor"}};

static const struct twin *find_twin(const char *mnemonic)
{
  for (size_t i = 0; i < CCRH_COUNT(twins); i++)
    if (same_text(mnemonic, twins[i].plain) || same_text(mnemonic, twins[i].immediate))
      return &twins[i];
  return NULL;
}

/* addi VALUE, SOURCE, RESULT and its like. */
static bool use_plain_twin(struct asm_code *code, const struct twin *twin,
                           const struct asm_argument *arguments)
{
  struct asm_argument source = arguments[1], result = arguments[2];
  struct asm_argument scratch = asm_register_argument(SCRATCH);
  if (result.base && result.base != source.base)
    return load_value(code, arguments[0], result.base) &&
           ASM_EMIT(code, twin->swapped, source, result);
  return keeps_operand(code, &source) && load_value(code, arguments[0], SCRATCH) &&
         (result.base ? ASM_EMIT(code, twin->plain, scratch, result)
                      : ASM_EMIT(code, twin->plain, source, scratch));
}

static bool is_among(const struct ccrh_instruction *instruction, const char *mnemonics)
{
  return ccrh_find_choice(ccrh_span_of(instruction->mnemonic), mnemonics) >= 0;
}

/* The value at INDEX is in the place of a register, or is too wide for that of a small number. */
static bool replace_register(struct asm_code *code, const struct ccrh_instruction *instruction,
                             struct asm_argument *arguments, size_t count, size_t index)
{
  struct asm_value *value = &arguments[index].value;
  const struct twin *twin = count == 2 ? find_twin(instruction->mnemonic) : NULL;
  if (!value->symbol && !value->number) {
    arguments[index].kind = ASM_REGISTER;
    return asm_emit(code, instruction, arguments, count);
  }
  if (twin) {
    const struct ccrh_instruction *wider = ccrh_find_instruction(ccrh_span_of(twin->immediate));
    struct asm_argument three[] = {arguments[0], arguments[1], arguments[1]};
    if (asm_find_variant(code, wider, three, CCRH_COUNT(three)))
      return asm_emit(code, wider, three, CCRH_COUNT(three));
  }
  return go_through_scratch(code, instruction, arguments, count, index);
}

/* Whether the other operands are right, so that only the value at INDEX is in the way. */
static bool fits_with(const struct asm_code *code, const struct ccrh_instruction *instruction,
                      struct asm_argument *arguments, size_t count, size_t index,
                      struct asm_argument stand_in)
{
  struct asm_argument own = arguments[index];
  arguments[index] = stand_in;
  bool fits = asm_find_variant(code, instruction, arguments, count);
  arguments[index] = own;
  return fits;
}

static bool is_move(const struct ccrh_instruction *instruction,
                    const struct asm_argument *arguments, size_t count)
{
  return count == 2 && arguments[0].kind == ASM_VALUE && arguments[1].kind == ASM_REGISTER &&
         arguments[1].base && same_text(instruction->mnemonic, "mov");
}

bool asm_emit_with_wide_value(struct asm_code *code, const struct ccrh_instruction *instruction,
                              struct asm_argument *arguments, size_t count)
{
  if (is_move(instruction, arguments, count))
    return load_value(code, arguments[0], arguments[1].base);
  if (count < 2 || asm_find_variant(code, instruction, arguments, count))
    return asm_emit(code, instruction, arguments, count);

  const char *letters = instruction->variants[0].letters, *displaced = strpbrk(letters, "MN");
  size_t index = displaced ? (size_t)(displaced - letters) : is_among(instruction, "cmov");
  struct asm_argument *wide = &arguments[index];
  struct asm_value *value = &wide->value;
  bool is_wide = wide->kind == ASM_VALUE || (displaced && wide->kind == ASM_MEMORY);
  if (!is_wide || (value->symbol && value->part != ASM_WHOLE))
    return asm_emit(code, instruction, arguments, count);
  value->part = ASM_WHOLE;

  bool takes_number =
      fits_with(code, instruction, arguments, count, index, asm_number_argument(0, wide->text));
  const struct twin *twin = find_twin(instruction->mnemonic);
  if (takes_number && (displaced || is_among(instruction, "movea")))
    return split(code, instruction, arguments, count, index);
  if (takes_number && twin && count == 3)
    return use_plain_twin(code, twin, arguments);
  if (fits_with(code, instruction, arguments, count, index, asm_register_argument(SCRATCH)) &&
      is_among(instruction, "add|mulh|cmp|satadd|cmov|mul|mulu|not|sub|subr|satsub|satsubr|tst|"
                            "div|divu|divh|divhu|and|or|xor"))
    return replace_register(code, instruction, arguments, count, index);
  return asm_emit(code, instruction, arguments, count);
}
