/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "asm/link_values.h"

#include "ccrh/computed_symbol.h"
#include "ccrh/offset_symbol.h"

enum way { BY_RELOCATION, BY_OFFSET_SYMBOL, BY_COMPUTED_SYMBOL };

static enum ccrh_base base_of(const struct asm_value *value)
{
  return value->form == CCRH_FROM_GP   ? CCRH_BASE_GP
         : value->form == CCRH_FROM_EP ? CCRH_BASE_EP
                                       : CCRH_BASE_R0;
}

static enum ccrh_form_id form_of(const struct asm_link_value *linked)
{
  return linked->value.part == ASM_WHOLE ? linked->form : CCRH_FORM_32;
}

/* An offset symbol insists that its variable lies in a section of its base. The halves of an
   offset reach any section, as long as the base does not move. */
static bool may_be_elsewhere(const struct ccrh_assembly_options *options,
                             const struct asm_value *value)
{
  const struct asm_symbol *symbol = value->symbol;
  if (symbol->kind == ASM_LABEL)
    return symbol->definition->section->attribute->base != base_of(value);
  return symbol->is_far_from_gp || (value->part != ASM_WHOLE && !(options->conditions & CCRH_PID));
}

static enum way way_of(const struct asm_output *out, const struct asm_link_value *linked)
{
  const struct asm_value *value = &linked->value;
  if (value->subtracted || value->part >= ASM_HIGH || linked->is_byte || value->form == CCRH_BARE)
    return BY_COMPUTED_SYMBOL;
  if (base_of(value) == CCRH_BASE_R0)
    return form_of(linked) == CCRH_FORM_32 ? BY_RELOCATION : BY_COMPUTED_SYMBOL;
  return may_be_elsewhere(&out->unit->options, value) && form_of(linked) > CCRH_FORM_SLD_W
             ? BY_COMPUTED_SYMBOL
             : BY_OFFSET_SYMBOL;
}

void asm_note_reference(struct asm_output *out, const struct asm_symbol *symbol,
                        enum ccrh_reference_form form, struct ccrh_span text)
{
  if (out->unit->options.is_body)
    APPEND(out->references,
           (struct ccrh_reference){symbol->name, form, asm_locate(out->unit, text.start).handle});
}

static bool needs_alias(const struct asm_symbol *symbol)
{
  return symbol->kind == ASM_LABEL && !symbol->is_global;
}

bool asm_prepare_link_value(struct asm_output *out, const struct asm_link_value *linked)
{
  const struct asm_value *value = &linked->value;
  bool is_body = out->unit->options.is_body, is_relocated = way_of(out, linked) == BY_RELOCATION;
  if (is_body && value->form == CCRH_BARE)
    return asm_error(out->unit,
                     "%qs without %<#%> is an offset within its section, which is not supported "
                     "in a C function; write %<#%> before it for its address",
                     linked->text, NULL, NULL);
  struct asm_symbol *const symbols[] = {value->symbol, value->added, value->subtracted};
  for (size_t i = 0; i < CCRH_COUNT(symbols); i++) {
    struct asm_symbol *symbol = symbols[i];
    if (symbol)
      asm_note_reference(out, symbol, value->form, linked->text);
    if (!symbol || is_relocated)
      continue;
    if (is_body && needs_alias(symbol))
      return asm_error(out->unit, "%qs needs a %<.public%> label, since the link works it out",
                       linked->text, NULL, NULL);
    if (needs_alias(symbol) && !symbol->has_alias)
      APPEND(out->aliased, symbol);
    symbol->has_alias = needs_alias(symbol);
    /* Those symbols neither pull this one from an archive nor save it from --gc-sections. */
    asm_put_relocation(out, 0, CCRH_RELOCATE_NOTHING);
    asm_put_symbol(out, symbol);
    asm_put(out, "\n");
  }
  return true;
}

static void put_global_name(struct asm_output *out, const char *sign,
                            const struct asm_symbol *symbol)
{
  if (!symbol)
    return;
  asm_put(out, sign);
  if (out->unit->options.is_body)
    asm_put(out, format_text("%c%s%c", CCRH_GLOBAL_START, symbol->name, CCRH_SYMBOL_END));
  else if (symbol->has_alias)
    asm_put_alias(out, symbol);
  else
    asm_put(out, symbol->name);
}

static void put_offset_symbol(struct asm_output *out, const struct asm_link_value *linked)
{
  const struct asm_value *value = &linked->value;
  char suffix[CCRH_OFFSET_SUFFIX_SIZE];
  ccrh_format_offset_suffix(
      &(struct ccrh_offset){{0}, (int32_t)value->number, base_of(value), form_of(linked)}, suffix);
  put_global_name(out, "\"", value->symbol);
  asm_put(out, suffix);
  asm_put(out, "\"");
}

static void put_computed_symbol(struct asm_output *out, const struct asm_link_value *linked)
{
  const struct asm_value *value = &linked->value;
  bool is_high = value->part == ASM_HIGH;
  struct ccrh_formula formula = {.addend = value->number,
                                 .base = base_of(value),
                                 .is_in_section = value->form == CCRH_BARE,
                                 .form = form_of(linked)};
  if (linked->is_byte)
    formula.cut = is_high ? CCRH_CUT_SIGNED_HIGH : CCRH_CUT_SIGNED_LOW;
  else if (value->part >= ASM_HIGH)
    formula.cut = is_high ? CCRH_CUT_HIGH : CCRH_CUT_LOW;
  asm_put(out, "\"");
  asm_put(out, ccrh_formula_prefix(&formula));
  put_global_name(out, "+", value->symbol);
  put_global_name(out, "+", value->added);
  put_global_name(out, "-", value->subtracted);
  asm_put(out, "\"");
}

void asm_put_link_value(struct asm_output *out, const struct asm_link_value *linked,
                        const char *wrapper)
{
  enum way way = way_of(out, linked);
  if (wrapper) {
    asm_put(out, wrapper);
    asm_put(out, "(");
  }
  if (way == BY_RELOCATION)
    asm_put_sum(out, &linked->value);
  else
    (way == BY_OFFSET_SYMBOL ? put_offset_symbol : put_computed_symbol)(out, linked);
  asm_put(out, wrapper ? ")" : "");
}

const char *asm_half_wrapper(const struct asm_value *value)
{
  return value->part == ASM_HIGHW ? "hi0" : value->part == ASM_HIGHW1 ? "hi" : "lo";
}

void asm_put_aliases(struct asm_output *out)
{
  static const char *const directives[] = {"\t.global \"", "\t.hidden \"", "\t.set \""};
  for (EACH(symbol, out->aliased)) {
    for (size_t i = 0; i < CCRH_COUNT(directives); i++) {
      asm_put(out, directives[i]);
      asm_put_alias(out, *symbol);
      asm_put(out, i + 1 < CCRH_COUNT(directives) ? "\"\n" : "\", ");
    }
    asm_put_symbol(out, *symbol);
    asm_put(out, "\n");
  }
}
