/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/layout/offset_references.h"

bool read_offset_reference(const struct program *program, const struct symbol *symbol,
                           struct offset_reference *reference)
{
  *reference = (struct offset_reference){.symbol = symbol};
  if (symbol->definition || !symbol->user || !ccrh_parse_offset(symbol->name, &reference->offset))
    return false;
  reference->variable_name = copy_span(reference->offset.symbol);
  reference->variable = find_symbol(program, reference->variable_name);
  return true;
}

const struct elf_symbol *definition_of(const struct offset_reference *reference)
{
  return reference->variable ? reference->variable->definition : NULL;
}

const char *user_of(const struct symbol *symbol)
{
  char *name = copy_text(symbol->user->file->name);
  for (char *letter = name; *letter; letter++)
    if (*letter == '"' || *letter == '\\' || (unsigned char)*letter < ' ' || *letter == '\x7f')
      *letter = '?';
  return name;
}

const char *wrong_base_message(const struct offset_reference *reference, const char *what,
                               enum ccrh_base base)
{
  return format_text(
      "%s counts from %s, but %s addresses it from %s; put its declaration under the "
      "same #pragma section and options as its definition",
      what, ccrh_base_names[base], user_of(reference->symbol),
      ccrh_base_names[reference->offset.base]);
}
