/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Each offset symbol and each computed symbol becomes one assignment, as in field_value.h. */
#include "link/script/offset_definitions.h"

#include "ccrh/computed_symbol.h"
#include "link/layout/bases.h"
#include "link/layout/offset_references.h"
#include "link/script/field_value.h"
#include "link/script/quoting.h"
#include "object/gcc_sections.h"

/* In another build's script the register is loaded from whichever name its objects use. */
static const char *base_symbol(const struct program *program, struct offset_context context,
                               enum ccrh_base base)
{
  const struct base_names *names = &base_symbols[base];
  return context.ends_script || !names->gnu || find_symbol(program, names->rlink) ? names->rlink
                                                                                  : names->gnu;
}

/* False when the section does not tell. */
static bool find_base(const struct elf_section *section, enum ccrh_base *base)
{
  const struct gcc_section *gcc = gcc_section_of(section);
  struct ccrh_section parts;
  if (!(gcc ? ccrh_parse_section(gcc->home, &parts) : describe_section(section, &parts)))
    return false;
  *base = parts.attribute->base;
  return true;
}

/* BASE is null for r0. */
static void count_from(struct field_value *value, uint32_t addend, const char *base)
{
  if (addend)
    value->expression = format_text("%s + 0x%x", value->expression, addend);
  if (base)
    value->expression = format_text("%s - ABSOLUTE(%s)", value->expression, base);
  if (base || !value->origin)
    value->origin = base ? base : "address 0";
}

/* From r0 a dropped variable's small value is in reach anyway, and could be a true address. */
static struct field_value value_of(const struct symbol *symbol, const struct term *term,
                                   enum ccrh_form_id form, bool spares_dropped)
{
  return (struct field_value){.form = form,
                              .expression = term_address(term),
                              .excuse = spares_dropped ? term->if_dropped : "",
                              .subject = term->subject,
                              .user = user_of(symbol)};
}

static void write_offset(FILE *out, const struct program *program,
                         const struct offset_reference *reference, struct offset_context context)
{
  const struct ccrh_offset *offset = &reference->offset;
  const char *base = base_symbol(program, context, offset->base);
  fprintf(out, "PROVIDE(%s =", script_name(reference->symbol->name));
  struct term term = open_term(out, program, reference->variable_name, context.ends_script);
  struct field_value value =
      value_of(reference->symbol, &term, offset->form, context.may_drop && base);
  count_from(&value, (uint32_t)offset->addend, base);

  const struct elf_symbol *definition = definition_of(reference);
  enum ccrh_base own;
  if (definition && definition->section && find_base(definition->section, &own) &&
      own != offset->base)
    require(out, context.may_drop ? term.if_dropped : "", "0",
            wrong_base_message(reference, term.subject, own));
  else
    require_fit(out, &value);
  fprintf(out, "\n  %s);\n", field_bits(&value));
}

static const char *cut(const char *bits, enum ccrh_cut cut)
{
  if (cut == CCRH_CUT_NOTHING)
    return bits;
  bool is_high = cut == CCRH_CUT_HIGH || cut == CCRH_CUT_SIGNED_HIGH;
  const char *byte = format_text("((%s) >> %d) & 0xff", bits, is_high ? 8 : 0);
  return cut < CCRH_CUT_SIGNED_LOW ? byte : format_text("((%s) + 0x80 & 0xff) - 0x80", byte);
}

static void write_computed(FILE *out, const struct program *program, const struct symbol *symbol,
                           const struct ccrh_formula *formula, struct offset_context context)
{
  const char *base = base_symbol(program, context, formula->base);
  fprintf(out, "PROVIDE(%s =", script_name(symbol->name));
  struct term term = open_term(out, program, copy_span(formula->symbol), context.ends_script);
  bool spares_dropped = context.may_drop && (base || formula->subtracted.length);
  struct field_value value = value_of(symbol, &term, formula->form, spares_dropped);
  /* ld applies an operator on two symbols of one section to their offsets in it. A constant has no
     section, and keeps its value. */
  if (formula->is_in_section) {
    value.expression = unless_null(&term, format_text("(%s | %s)", term.symbol, term.symbol));
    value.origin = "the start of its section";
  }
  const struct ccrh_span others[] = {formula->added, formula->subtracted};
  for (size_t i = 0; i < CCRH_COUNT(others); i++) {
    if (!others[i].length)
      continue;
    term = open_term(out, program, copy_span(others[i]), context.ends_script);
    value.expression = format_text("%s %c %s", value.expression, "+-"[i], term_address(&term));
    value.excuse = format_text("%s%s", value.excuse, spares_dropped ? term.if_dropped : "");
    value.origin = term.subject;
  }
  count_from(&value, formula->addend, base);
  require_fit(out, &value);
  fprintf(out, "\n  %s);\n", cut(field_bits(&value), formula->cut));
}

void write_offsets(FILE *out, const struct program *program, struct offset_context context)
{
  bool is_used[CCRH_BASES] = {false};
  fputs("\n/* The offsets of short-addressed variables. */\n", out);
  for (EACH(global, program->symbols)) {
    struct offset_reference reference;
    struct ccrh_formula formula;
    if (!global->definition && global->user && ccrh_parse_formula(global->name, &formula)) {
      is_used[formula.base] = true;
      write_computed(out, program, global, &formula, context);
    } else if (read_offset_reference(program, global, &reference)) {
      is_used[reference.offset.base] = true;
      write_offset(out, program, &reference, context);
    }
  }
  for (enum ccrh_base base = 0; base < CCRH_BASES && !context.ends_script; base++) {
    const struct base_names *names = &base_symbols[base];
    if (is_used[base] && names->gnu && find_symbol(program, names->rlink) &&
        find_symbol(program, names->gnu))
      fprintf(out, "ASSERT(ABSOLUTE(%s) == ABSOLUTE(%s), \"%s and %s differ\")\n", names->rlink,
              names->gnu, names->rlink, names->gnu);
  }
}
