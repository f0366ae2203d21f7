/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "asm/assembly.h"

#include "asm/layout.h"
#include "asm/parser.h"
#include "asm/printer.h"

#include <string.h>

bool ccrh_translate_assembly(struct ccrh_source source, const struct ccrh_assembly_options *options,
                             struct ccrh_assembly *assembly)
{
  struct asm_unit *unit = allocate(sizeof *unit);
  unit->options = *options;
  unit->end = &unit->statements;
  *assembly = (struct ccrh_assembly){.unit = unit};
  asm_parse(unit, source);
  if (!unit->has_given_up)
    asm_lay_out(unit);
  if (!unit->has_given_up)
    asm_print(unit, assembly);
  if (unit->has_errors)
    *assembly = (struct ccrh_assembly){0};
  return !unit->has_errors;
}

const struct ccrh_label *ccrh_find_label(const struct ccrh_assembly *assembly,
                                         struct ccrh_span name)
{
  const struct asm_symbol *symbol = assembly->unit ? asm_find_symbol(assembly->unit, name) : NULL;
  return symbol && symbol->kind == ASM_LABEL ? &symbol->label : NULL;
}

bool ccrh_next_symbol(const char **rest, struct ccrh_span *symbol)
{
  static const char starts[] = {CCRH_SYMBOL_START, CCRH_GLOBAL_START, '\0'};
  const char *start = *rest ? strpbrk(*rest, starts) : NULL;
  if (!start)
    return false;
  *rest = strchr(start, CCRH_SYMBOL_END) + 1;
  *symbol = (struct ccrh_span){start + 1, (size_t)(*rest - start) - 2};
  return true;
}
