/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "asm/frames.h"

#include "base/c_string.h"
#include "isa/registers.h"

enum { SCRATCH = 1, WORD = 4, LARGEST_FRAME = 127 };

bool asm_takes_range(const struct ccrh_instruction *instruction)
{
  const char *name = instruction->mnemonic;
  return same_text(name, "pushsp") || same_text(name, "popsp") || same_text(name, "dbpush");
}

uint32_t asm_registers_between(unsigned first, unsigned last)
{
  return (UINT32_MAX >> (31 - last)) & (UINT32_MAX << first);
}

static bool is_register(const struct asm_argument *argument)
{
  return argument->kind == ASM_REGISTER || argument->kind == ASM_RANGE;
}

static bool is_number(const struct asm_argument *argument)
{
  return argument->kind == ASM_VALUE && !argument->value.symbol;
}

/* What asrh only warns of. A body has always been held to more. */
static bool object_to(const struct asm_code *code, const char *format, struct ccrh_span text)
{
  if (code->unit->options.is_body)
    return asm_error(code->unit, format, text, "", NULL);
  asm_warning(code->unit, format, text, "; the rest is left out");
  return true;
}

/* Takes the registers, or one mask of 12 bits, from *NEXT on. */
static bool take_list(const struct asm_code *code, const struct asm_argument **next,
                      const struct asm_argument *end, struct asm_argument *list)
{
  static const unsigned char by_bit[] = {31, 29, 28, 23, 22, 21, 20, 27, 26, 25, 24, 30};
  const struct asm_argument *first = *next;
  uint32_t registers = 0, allowed = asm_registers_between(CCRH_FIRST_CALLEE_SAVED, CCRH_LP);
  for (; *next < end && is_register(*next); ++*next) {
    uint32_t more = asm_registers_between((*next)->base, (*next)->last);
    if (more & ~allowed &&
        !object_to(code, "%qs cannot be in this list, which takes r20 to r31%s", (*next)->text))
      return false;
    registers |= more & allowed;
  }
  if (*next == first) {
    if (first == end || !is_number(first))
      return asm_wrong_operands(code);
    if (first->value.number >> CCRH_COUNT(by_bit) &&
        !object_to(code, "%qs is too large for a list, which takes 12 bits%s", first->text))
      return false;
    for (size_t bit = 0; bit < CCRH_COUNT(by_bit); bit++)
      registers |= (first->value.number >> bit & 1) << by_bit[bit];
    ++*next;
  }
  *list = asm_number_argument(registers, first->text);
  return true;
}

/* Leaves in SIZE what the instruction holds. Returns the rest, for adjust_stack. */
static uint32_t take_excess(const struct asm_code *code, struct asm_argument *size)
{
  uint32_t bytes = size->value.number;
  if (!is_number(size) || bytes > INT32_MAX)
    return 0;
  if (bytes % WORD && (!code->unit->options.is_body || code->statement->expands)) {
    asm_warning(code->unit, "%qs is no multiple of 4, and is rounded down", size->text, NULL);
    bytes -= bytes % WORD;
  }
  uint32_t excess = bytes > LARGEST_FRAME && code->statement->expands ? bytes : 0;
  *size = asm_number_argument(bytes - excess, size->text);
  return excess;
}

static bool adjust_stack(struct asm_code *code, uint32_t bytes, bool grows)
{
  struct ccrh_span text = code->statement->head;
  struct asm_argument sp = asm_register_argument(CCRH_SP), r1 = asm_register_argument(SCRATCH);
  if (bytes <= INT16_MAX)
    return !bytes ||
           ASM_EMIT(code, "movea", asm_number_argument(grows ? -bytes : bytes, text), sp, sp);
  return ASM_EMIT(code, "mov32", asm_number_argument(bytes, text), r1) &&
         ASM_EMIT(code, grows ? "sub" : "add", r1, sp);
}

/* prepare LIST, BYTES[, sp or a value for ep], and dispose BYTES, LIST[, [REGISTER]]. */
bool asm_expand_frame(struct asm_code *code, const struct asm_argument *arguments, size_t count)
{
  const struct ccrh_instruction *instruction = code->statement->instruction;
  const struct asm_argument *next = arguments, *end = arguments + count;
  bool grows = same_text(instruction->mnemonic, "prepare");
  struct asm_argument fields[3], *size = &fields[grows];
  if (count < 2)
    return asm_wrong_operands(code);
  if (!grows)
    *size = *next++;
  if (!take_list(code, &next, end, &fields[!grows]))
    return false;
  if (end - next < grows || end - next > grows + 1)
    return asm_wrong_operands(code);
  if (grows)
    *size = *next++;
  bool has_third = next < end;
  if (has_third)
    fields[2] = *next;
  /* As for mov, a half of a constant is a number like any other. */
  if (has_third && is_number(next))
    fields[2].value.part = ASM_WHOLE;
  struct ccrh_span size_text = size->text;
  uint32_t excess = take_excess(code, size);
  /* ep would get sp as it was before the rest; r1 would lose the address. */
  if (excess && has_third &&
      (grows ? next->kind == ASM_REGISTER : next->base == SCRATCH && excess > INT16_MAX))
    return asm_error(code->unit, "%qs is out of range; with this last operand it takes 0 to 124",
                     size_text, NULL, NULL);
  return (grows || adjust_stack(code, excess, false)) &&
         asm_emit(code, instruction, fields, 2 + has_third) &&
         (!grows || adjust_stack(code, excess, true));
}

/* In a body, movea keeps the flags, on which existing programs may rely. */
static bool move_stack(struct asm_code *code, uint32_t bytes, bool is_list)
{
  struct asm_argument sp = asm_register_argument(CCRH_SP);
  struct asm_argument distance = asm_number_argument(bytes, code->statement->head);
  if (code->unit->options.is_body)
    return ASM_EMIT(code, "movea", distance, sp, sp);
  return is_list ? ASM_EMIT(code, "addi", distance, sp, sp) : ASM_EMIT(code, "add", distance, sp);
}

/* The first register is at the lowest address. */
bool asm_expand_stack_macro(struct asm_code *code, const struct asm_argument *arguments,
                            size_t count)
{
  const char *name = code->statement->instruction->mnemonic;
  bool pushes = starts_with(name, "push"), is_list = name[strlen(name) - 1] == 'm';
  bool is_valid = is_list ? count > 0 : count == 1;
  for (size_t i = 0; i < count; i++)
    is_valid &= arguments[i].kind == ASM_REGISTER;
  if (!is_valid)
    return asm_wrong_operands(code);
  uint32_t bytes = (uint32_t)count * WORD;
  is_valid = !pushes || move_stack(code, -bytes, is_list);
  for (size_t step = 0; step < count; step++) {
    size_t i = pushes ? count - 1 - step : step;
    struct asm_argument slot = {
        .kind = ASM_MEMORY, .base = CCRH_SP, .value.number = (uint32_t)i * WORD};
    is_valid &= pushes ? ASM_EMIT(code, "st.w", arguments[i], slot)
                       : ASM_EMIT(code, "ld.w", slot, arguments[i]);
  }
  return is_valid && (pushes || move_stack(code, bytes, is_list));
}
