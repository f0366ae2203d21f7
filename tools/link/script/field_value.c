/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/script/field_value.h"

#include "link/script/quoting.h"

#include <inttypes.h>

struct term open_term(FILE *out, const struct program *program, const char *name, bool ends_script)
{
  const struct symbol *symbol = find_symbol(program, name);
  const struct elf_symbol *definition = symbol ? symbol->definition : NULL;
  struct term term = {script_name(name), format_text("'%s'", source_name(name)), false, ""};
  if (definition && definition->section) {
    term.subject = format_text("%s in %s", term.subject, definition->section->name);
    term.if_dropped = format_text("%s == 0x%" PRIx64 " || ", term_address(&term),
                                  definition->is_common ? 0 : definition->value);
  }
  if (!ends_script || definition)
    return term;
  term.may_be_null = symbol && !symbol->has_strong_reference;
  /* Code that is kept has a relocation to the symbol itself, for which ld will complain. */
  if (!term.may_be_null)
    fprintf(out, " !DEFINED(%s) ? 0 :", term.symbol);
  return term;
}

const char *unless_null(const struct term *term, const char *expression)
{
  return term->may_be_null ? format_text("(DEFINED(%s) ? %s : 0)", term->symbol, expression)
                           : expression;
}

const char *term_address(const struct term *term)
{
  return unless_null(term, format_text("ABSOLUTE(%s)", term->symbol));
}

void require(FILE *out, const char *excuse, const char *condition, const char *message)
{
  fprintf(out, "\n  !ASSERT(%s%s,\n    %s) ? 0 :", excuse, condition,
          script_string(format_text("error: %s", message)));
}

void require_fit(FILE *out, const struct field_value *value)
{
  const struct ccrh_form *form = &ccrh_forms[value->form];
  if (value->form != CCRH_FORM_32)
    require(out, value->excuse,
            format_text("((%s + 0x%x) & 0xffffffff) <= 0x%x", value->expression, -form->lowest,
                        form->highest - form->lowest + form->multiple - 1),
            format_text("%s is out of reach: %s needs it within %d to %d bytes of %s",
                        value->subject, value->user, form->lowest, form->highest, value->origin));
  if (form->multiple > 1)
    require(out, value->excuse,
            format_text("((%s) & %u) == 0", value->expression, form->multiple - 1),
            format_text("%s is misaligned: %s needs it at a multiple of %u bytes from %s",
                        value->subject, value->user, form->multiple, value->origin));
}

/* The value is not sign-extended, since ld computes hi() wrongly from that. */
const char *field_bits(const struct field_value *value)
{
  const struct ccrh_form *form = &ccrh_forms[value->form];
  /* Masked to the field, so that a refused offset does not also overflow its relocation. */
  return value->form <= CCRH_FORM_SLD_W
             ? format_text("((%s) & 0x%x) >> %u", value->expression, form->highest, form->shift)
             : format_text("(%s) & 0x%x", value->expression, ~(form->multiple - 1));
}
