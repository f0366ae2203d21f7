/* SPDX-License-Identifier: GPL-3.0-or-later */
/* GCC reckons the size of a body from its lines, so none there has more than eight bytes. */
#include "asm/data_text.h"

#include "asm/layout.h"
#include "asm/link_values.h"
#include "asm/value.h"

static void put_directive(struct asm_output *out, const char *directive, uint32_t number)
{
  asm_put(out, directive);
  asm_put_number(out, (int32_t)number);
  asm_put(out, "\n");
}

static bool cut_constant(struct asm_unit *unit, const struct asm_operand *item, unsigned width,
                         struct asm_value *value)
{
  int64_t number = (int32_t)value->number, limit = INT64_C(1) << (8 * width);
  if (number >= -limit / 2 && number < limit)
    return true;
  *value = (struct asm_value){.number = value->number & (uint32_t)(limit - 1)};
  if (unit->options.is_body)
    return asm_error(unit, "%qs does not fit; write a constant of this size", item->text, NULL,
                     NULL);
  asm_warning(unit, "%qs does not fit, so only its low %s bits are kept", item->text,
              width == 1 ? "8" : "16");
  return true;
}

static void put_linked_item(struct asm_output *out, struct asm_link_value linked, unsigned width)
{
  enum asm_part part = linked.value.part;
  bool is_half = part != ASM_WHOLE && part < ASM_HIGH;
  if (width == 1 && is_half && part != ASM_LOWW) {
    asm_error(out->unit, "%qs does not fit in a byte", linked.text, NULL, NULL);
    return;
  }
  if (width == 1 ? part < ASM_HIGH : width == 2 && part == ASM_WHOLE)
    asm_warning(out->unit, "only the low bits of %qs are kept; write %qs to say so", linked.text,
                width == 1 ? "LOW()" : "LOWW()");
  if (!asm_prepare_link_value(out, &linked))
    return;
  bool has_wrapper = width == 2 || (width == 4 && is_half);
  asm_put(out, width == 1 ? "\t.byte " : has_wrapper ? "\t.hword " : "\t.long ");
  asm_put_link_value(out, &linked, has_wrapper ? asm_half_wrapper(&linked.value) : NULL);
  asm_put(out, width == 4 && is_half ? "\n\t.hword 0\n" : "\n");
}

static void put_items(struct asm_output *out, const struct asm_statement *statement)
{
  unsigned width = statement->width;
  bool is_in_line = false;
  for (size_t i = 0; i < statement->operand_count; i++) {
    const struct asm_operand *item = &statement->operands[i];
    struct asm_value value;
    if (!asm_evaluate(out->unit, item->expression, &value) ||
        (!value.symbol && !cut_constant(out->unit, item, width, &value)))
      continue;
    if (is_in_line && (value.symbol || out->unit->options.is_body)) {
      asm_put(out, "\n");
      is_in_line = false;
    }
    if (value.symbol) {
      put_linked_item(out, (struct asm_link_value){value, CCRH_FORM_32, width == 1, item->text},
                      width);
      continue;
    }
    asm_put(out, is_in_line   ? ", "
                 : width == 1 ? "\t.byte "
                 : width == 2 ? "\t.hword "
                              : "\t.long ");
    asm_put_sum(out, &value);
    is_in_line = true;
  }
  asm_put(out, is_in_line ? "\n" : "");
}

static void put_bytes(struct asm_output *out, struct ccrh_span bytes)
{
  enum { LONGEST_LINE = 64 };
  size_t step = out->unit->options.is_body ? 1 : LONGEST_LINE;
  for (size_t i = 0; i < bytes.length; i += step) {
    if (out->unit->options.is_body) {
      put_directive(out, "\t.byte ", (unsigned char)bytes.start[i]);
      continue;
    }
    asm_put(out, "\t.ascii ");
    asm_put_string(out, (struct ccrh_span){bytes.start + i,
                                           bytes.length - i < step ? bytes.length - i : step});
    asm_put(out, "\n");
  }
}

static void put_space(struct asm_output *out, const struct asm_statement *statement)
{
  enum { LONGEST_IN_BODY = 8 };
  const struct asm_expression *expression = statement->operands->expression;
  struct asm_value size = {0};
  if (!asm_evaluate_size(out->unit, statement, &size.number))
    return;
  if (statement->kind == ASM_OFFSET && size.number < statement->offset)
    asm_error(out->unit, "%qs lies behind this line, which is at offset %s",
              statement->operands->text, format_text("%#x", (unsigned)statement->offset), NULL);
  for (; out->unit->options.is_body && size.number > LONGEST_IN_BODY;
       size.number -= LONGEST_IN_BODY)
    put_directive(out, "\t.skip ", LONGEST_IN_BODY);
  if (!size.number)
    return;
  size.name = expression->operation == ASM_CONSTANT ? expression->symbol : NULL;
  asm_put(out, statement->kind == ASM_OFFSET ? "\t.org " : "\t.skip ");
  asm_put_sum(out, &size);
  asm_put(out, "\n");
}

/* GNU as knows only powers of two, and not the address of an absolute section. */
static void put_padding(struct asm_output *out, const struct asm_statement *statement)
{
  uint32_t width = statement->width;
  bool is_plain = !(width & (width - 1)) && statement->section->address % width == 0;
  if (!is_plain && !statement->size)
    return;
  asm_put(out, is_plain ? "\t.balign " : "\t.skip ");
  asm_put_number(out, (int32_t)(is_plain ? width : statement->size));
  put_directive(out, ", ", statement->operand_count ? statement->operands->expression->number : 0);
}

void asm_put_data(struct asm_output *out, const struct asm_statement *statement)
{
  if (statement->kind == ASM_DATA)
    put_items(out, statement);
  else if (statement->kind == ASM_BYTES)
    put_bytes(out, statement->operands->text);
  else if (statement->kind == ASM_ALIGNMENT)
    put_padding(out, statement);
  else
    put_space(out, statement);
}
