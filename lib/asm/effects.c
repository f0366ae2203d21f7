/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "asm/effects.h"

#include "asm/frames.h"
#include "base/scanner.h"
#include "isa/registers.h"

static uint32_t registers_in(const struct asm_argument *argument, char letter)
{
  if (letter == 'L')
    return argument->value.number;
  if (argument->kind == ASM_VALUE || argument->kind == ASM_VECTOR_REGISTER ||
      argument->kind == ASM_MPU_ENTRY)
    return 0;
  return (letter == 'e' ? 3U : 1U) << argument->base;
}

static bool is_own_label(const struct asm_value *target)
{
  return !target->symbol || target->symbol->kind == ASM_LABEL;
}

void asm_note_effects(struct ccrh_assembly *assembly, const struct asm_machine_instruction *item)
{
  const struct asm_argument *arguments = item->arguments;
  const char *letters = item->variant->letters;
  struct ccrh_span mnemonic = ccrh_span_of(item->instruction->mnemonic);
  bool is_jump = ccrh_find_choice(mnemonic, "jmp|dispose") >= 0;
  for (size_t i = 0; letters[i]; i++) {
    assembly->registers |= registers_in(&arguments[i], letters[i]);
    if (ccrh_find_field(letters[i])->kind == CCRH_TARGET)
      assembly->leaves |= !is_own_label(&arguments[i].value);
    if (is_jump && arguments[i].kind == ASM_MEMORY) {
      assembly->leaves = true;
      assembly->returns |= arguments[i].base == CCRH_LP;
    }
  }
  if (asm_takes_range(item->instruction) && arguments[0].base < arguments[1].base)
    assembly->registers |= asm_registers_between(arguments[0].base, arguments[1].base);
  assembly->leaves |= ccrh_find_choice(mnemonic, "jarl|jmp|callt|syscall|trap|fetrap|hvtrap|rie|"
                                                 "resbank|eiret|feret|ctret|dbret") >= 0;
}
