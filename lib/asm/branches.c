/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "asm/branches.h"

static struct asm_argument skipping(uint32_t bytes)
{
  return asm_number_argument(bytes, (struct ccrh_span){0});
}

static const struct ccrh_instruction *with_size(const struct ccrh_instruction *instruction,
                                                const char *suffix)
{
  return ccrh_find_instruction(ccrh_span_of(format_text("%s%s", instruction->mnemonic, suffix)));
}

/* The opposite branch over a jr. Nothing is the opposite of bsa. */
static bool branch_far(struct asm_code *code, int condition, struct asm_argument target)
{
  struct asm_argument over_branch = skipping(4), over_jump = skipping(6);
  if (condition == CCRH_IF_SATURATED && !asm_emit(code, ccrh_branch_on(condition), &over_branch, 1))
    return false;
  if (condition != CCRH_ALWAYS &&
      !asm_emit(code, ccrh_branch_on(condition ^ CCRH_OPPOSITE_CONDITION), &over_jump, 1))
    return false;
  if (!target.value.symbol)
    target.value.number -= code->size;
  return ASM_EMIT(code, "jr", target);
}

bool asm_expand_branch(struct asm_code *code, const struct asm_argument *arguments, size_t count)
{
  const struct ccrh_instruction *instruction = code->statement->instruction;
  if (count != 1)
    return asm_wrong_operands(code);
  int32_t distance;
  bool is_near = asm_find_distance(code, &arguments->value, &distance);
  /* GNU as has always sized these in a body. */
  if (code->unit->options.is_body)
    instruction = ccrh_branch_on(instruction->condition);
  if (instruction->fixed_size == 4 && !is_near)
    return asm_error(code->unit,
                     "%qs is not in this section, and GNU ld cannot link a 17-bit branch; leave "
                     "the size out",
                     arguments->text, NULL, NULL);
  if (instruction->fixed_size)
    return asm_emit(code, instruction, arguments, count);

  /* A branch never shrinks, so that the sizes settle. */
  uint32_t least = code->statement->size;
  const struct ccrh_variant *variant =
      is_near ? asm_find_variant(code, instruction, arguments, count) : NULL;
  if (variant && variant->size >= least)
    return asm_emit(code, instruction, arguments, count);
  if (variant && least == 4 && instruction->condition != CCRH_ALWAYS)
    return asm_emit(code, with_size(instruction, "17"), arguments, count);
  return branch_far(code, instruction->condition, *arguments);
}

bool asm_expand_jump(struct asm_code *code, const struct asm_argument *arguments, size_t count)
{
  const struct ccrh_instruction *instruction = code->statement->instruction;
  if (code->unit->options.far_jumps && !instruction->fixed_size && count &&
      arguments->kind == ASM_VALUE)
    instruction = with_size(instruction, "32");
  return asm_emit(code, instruction, arguments, count);
}
