/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "asm/instruction_text.h"

#include "asm/link_values.h"
#include "base/c_string.h"
#include "base/scanner.h"
#include "isa/registers.h"

enum { OPCODE_SIZE = 2 };

static void put_register_list(struct asm_output *out, uint32_t list)
{
  const char *separator = "{";
  for (unsigned number = CCRH_FIRST_CALLEE_SAVED; number <= CCRH_LP; number++)
    if (list >> number & 1) {
      asm_put(out, separator);
      asm_put_register(out, number);
      separator = ", ";
    }
  asm_put(out, list ? "}" : "0");
}

/* A number is a distance from this instruction. */
static void put_target(struct asm_output *out, struct asm_value target)
{
  target.name = NULL;
  if (!target.symbol)
    asm_put(out, target.number > INT32_MAX ? "." : ".+");
  asm_put_sum(out, &target);
}

static struct asm_link_value link_value_of(const struct asm_argument *argument,
                                           const struct ccrh_field *field)
{
  return (struct asm_link_value){argument->value, field->link_form, false, argument->text};
}

/* The operator that makes GNU as take the long variant, whatever the value. */
static const char *wide_wrapper(const struct ccrh_field *field)
{
  if (field->link_form == CCRH_FORM_23 || field->link_form == CCRH_FORM_23_EVEN)
    return "lo23";
  return field->link_form == CCRH_FORM_32 ? "hilo" : NULL;
}

static void put_value(struct asm_output *out, const struct asm_argument *argument, char letter)
{
  const struct ccrh_field *field = ccrh_find_field(letter);
  const char *wrapper = wide_wrapper(field);
  struct asm_link_value linked = link_value_of(argument, field);
  struct asm_value *value = &linked.value;
  if (value->symbol) {
    asm_put_link_value(out, &linked, wrapper ? wrapper : asm_half_wrapper(value));
    return;
  }
  /* GNU as counts a frame in words. */
  uint32_t number = (uint32_t)asm_number_in(value, field) / (letter == 'F' ? 4 : 1);
  if (number != value->number || field->kind == CCRH_CONDITION)
    *value = (struct asm_value){.number = number};
  if (wrapper) {
    asm_put(out, wrapper);
    asm_put(out, "(");
  }
  asm_put_sum(out, value);
  if (wrapper)
    asm_put(out, ")");
}

static void put_operand(struct asm_output *out, const struct asm_argument *argument, char letter)
{
  enum ccrh_field_kind kind = ccrh_find_field(letter)->kind;
  bool has_base = kind == CCRH_DISPLACED || kind == CCRH_EP_DISPLACED || kind == CCRH_INDIRECT;
  if (kind == CCRH_IN_REGISTER)
    asm_put_register(out, argument->base);
  else if (kind == CCRH_REGISTER_LIST)
    put_register_list(out, argument->value.number);
  else if (kind == CCRH_TARGET)
    put_target(out, argument->value);
  else if (kind != CCRH_INDIRECT)
    put_value(out, argument, letter);
  if (has_base) {
    asm_put(out, "[");
    asm_put_register(out, kind == CCRH_EP_DISPLACED ? CCRH_EP : argument->base);
    asm_put(out, "]");
  }
}

/* Ends a line of numbers that stand for an instruction. */
static void put_true_name(struct asm_output *out, const char *name, const char *suffix)
{
  if (out->unit->options.is_readable)
    asm_put(out, format_text(" /* %s%s */", name, suffix));
  asm_put(out, "\n");
}

static void put_halfword(struct asm_output *out, uint32_t halfword)
{
  asm_put(out, "\t.hword ");
  asm_put_number(out, (int32_t)halfword);
}

static void put_encoded(struct asm_output *out, const struct asm_machine_instruction *item)
{
  uint32_t numbers[CCRH_MOST_FIELDS];
  unsigned bases[CCRH_MOST_FIELDS];
  uint16_t halfwords[4];
  for (size_t i = 0; item->variant->letters[i]; i++) {
    const struct asm_argument *argument = &item->arguments[i];
    bool is_register = argument->kind == ASM_REGISTER || argument->kind == ASM_VECTOR_REGISTER;
    numbers[i] = is_register ? argument->base : argument->value.number;
    bases[i] = argument->base;
  }
  ccrh_encode(item->variant, numbers, bases, halfwords);
  put_halfword(out, halfwords[0]);
  for (size_t i = 1; i < item->variant->size / 2; i++) {
    asm_put(out, ", ");
    asm_put_number(out, halfwords[i]);
  }
  put_true_name(out, item->instruction->mnemonic, "");
}

static void put_relocation_to(struct asm_output *out, enum ccrh_relocation relocation,
                              const struct asm_value *target)
{
  asm_put_relocation(out, 0, relocation);
  asm_put_sum(out, target);
  asm_put(out, "\n");
}

/* GNU as has jr32 and jarl32 only under an option, and makes "jr hilo(x)" add the address of x to
   the pc. */
static void put_far_jump(struct asm_output *out, const struct asm_machine_instruction *item)
{
  struct asm_value target = item->arguments[0].value;
  put_halfword(out,
               CCRH_FAR_JUMP_OPCODE | (item->variant->letters[1] ? item->arguments[1].base : 0));
  put_true_name(out, item->instruction->mnemonic, "32");
  if (target.symbol) {
    target.number += OPCODE_SIZE;
    /* ld would take an odd distance. The first refuses that, and the second overwrites it. */
    put_relocation_to(out, CCRH_RELOCATE_EVEN_HALF, &target);
    put_relocation_to(out, CCRH_RELOCATE_FROM_PC, &target);
  }
  asm_put(out, "\t.long ");
  asm_put_number(out, target.symbol ? 0 : (int32_t)target.number);
  asm_put(out, "\n");
}

/* GNU as would choose the size itself, and has bz17 only under an option. */
static void put_branch_17(struct asm_output *out, const struct asm_machine_instruction *item)
{
  enum { OPCODE = 0x07e0 };
  struct asm_value target = item->arguments[0].value;
  put_halfword(out, OPCODE | (uint32_t)item->instruction->condition);
  asm_put(out, " + (((");
  put_target(out, target);
  asm_put(out, " - .) >> 12) & 16)");
  put_true_name(out, item->instruction->mnemonic, "17");
  asm_put(out, "\t.hword ((");
  put_target(out, target);
  asm_put(out, target.symbol ? " - . + 2) & 0xfffe) + 1\n" : " - .) & 0xfffe) + 1\n");
}

/* GNU as would size it by an address that means nothing yet. */
static void put_linked_branch_9(struct asm_output *out, const struct asm_machine_instruction *item)
{
  enum { OPCODE = 0x0580 };
  put_relocation_to(out, CCRH_RELOCATE_BRANCH_9, &item->arguments[0].value);
  put_halfword(out, OPCODE | (uint32_t)item->instruction->condition);
  put_true_name(out, item->instruction->mnemonic, "9");
}

static void relocate(struct asm_output *out, unsigned distance, enum ccrh_relocation relocation,
                     const struct asm_link_value *linked)
{
  asm_put_relocation(out, distance, relocation);
  asm_put_link_value(out, linked, NULL);
  asm_put(out, "\n");
}

/* GNU as picks a relocation that damages a byte or bit instruction (see ccrh_can_use_lo), and one
   with which an odd address turns jmp into loop. It has none for sld and sst. Those get their own,
   and a displacement of 0. */
static bool prepare_operand(struct asm_output *out, const struct asm_machine_instruction *item,
                            size_t index, struct asm_argument *argument)
{
  char letter = item->variant->letters[index];
  const struct ccrh_field *field = ccrh_find_field(letter);
  struct asm_link_value linked = link_value_of(argument, field);
  if (field->kind == CCRH_TARGET) {
    asm_note_reference(out, argument->value.symbol, CCRH_BARE, argument->text);
    return true;
  }
  bool is_short = field->kind == CCRH_EP_DISPLACED;
  bool is_byte = letter == 'M' && !same_text(item->instruction->mnemonic, "ld.bu");
  enum asm_part part = argument->value.part;
  if (field->kind == CCRH_DISPLACED && (part == ASM_HIGHW || part == ASM_HIGHW1))
    return asm_error(out->unit, "%qs cannot be linked as a displacement", argument->text, NULL,
                     NULL);
  /* GNU as would shift it into the upper half of ep, which it does not do with a constant. */
  if (item->instruction->kind == CCRH_FRAME && (part == ASM_HIGHW || part == ASM_HIGHW1))
    return asm_error(out->unit, "%qs cannot be linked into %<prepare%>; give the whole address",
                     argument->text, NULL, NULL);
  if (!asm_prepare_link_value(out, &linked))
    return false;
  if (is_short) {
    relocate(out, 0, CCRH_RELOCATE_BYTE, &linked);
  } else if (is_byte) {
    relocate(out, OPCODE_SIZE, CCRH_RELOCATE_LOW_HALF, &linked);
  } else if (letter == 'J') {
    relocate(out, OPCODE_SIZE, CCRH_RELOCATE_EVEN_HALF, &linked);
    relocate(out, OPCODE_SIZE + 2, CCRH_RELOCATE_HIGH_HALF, &linked);
  } else {
    return true;
  }
  argument->value = (struct asm_value){0};
  return true;
}

/* Where GNU as has keywords of its own, it takes a number but not the name of a constant. */
static bool has_keywords(const struct ccrh_instruction *instruction)
{
  return ccrh_find_choice(ccrh_span_of(instruction->mnemonic),
                          "ldsr|stsr|cache|pref|cmpf.s|cmpf.d") >= 0;
}

bool asm_put_instruction(struct asm_output *out, const struct asm_code *code,
                         const struct asm_machine_instruction *item)
{
  const char *letters = item->variant->letters;
  struct asm_argument arguments[CCRH_MOST_FIELDS];
  int32_t distance;
  for (size_t i = 0; letters[i]; i++) {
    arguments[i] = item->arguments[i];
    if (arguments[i].value.name && has_keywords(item->instruction))
      arguments[i].value.name = NULL;
    if (arguments[i].value.symbol && item->variant->encoding)
      return asm_error(out->unit, "%qs cannot be linked into this instruction", arguments[i].text,
                       NULL, NULL);
    if (arguments[i].value.symbol && !prepare_operand(out, item, i, &arguments[i]))
      return false;
  }
  if (item->variant->encoding) {
    put_encoded(out, item);
  } else if (*letters == 'x') {
    put_far_jump(out, item);
  } else if (*letters == 'g') {
    put_branch_17(out, item);
  } else if (*letters == 'b' && !asm_find_distance(code, &arguments[0].value, &distance)) {
    put_linked_branch_9(out, item);
  } else {
    asm_put(out, "\t");
    asm_put(out, item->instruction->mnemonic);
    for (size_t i = 0; letters[i]; i++) {
      asm_put(out, i ? ", " : " ");
      put_operand(out, &arguments[i], letters[i]);
    }
    asm_put(out, "\n");
  }
  return true;
}
