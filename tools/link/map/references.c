/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/map/references.h"

#include "base/c_string.h"
#include "ccrh/computed_symbol.h"
#include "ccrh/offset_symbol.h"
#include "isa/relocations.h"

#include <string.h>

/* Statics may share a name. The assembler also turns a reference to one into its section and an
   offset. So they go by their place, and all others by their name. */
static const char *place_key(const struct elf_section *section, uint64_t address)
{
  return format_text("%s %x", section ? section->name : "", (unsigned)address);
}

static const char *key_of(const struct elf_symbol *symbol)
{
  return symbol->binding == STB_LOCAL ? place_key(symbol->section, symbol->value) : symbol->name;
}

/* An offset symbol or a computed one stands for the symbol in its name. */
static const char *key_of_target(const struct table *aliases, const struct elf_symbol *target,
                                 int32_t addend)
{
  struct ccrh_offset offset;
  struct ccrh_formula formula;
  if (target->type == STT_SECTION)
    return place_key(target->section, target->value + (uint32_t)addend);
  const char *key = ccrh_parse_offset(target->name, &offset)     ? copy_span(offset.symbol)
                    : ccrh_parse_formula(target->name, &formula) ? copy_span(formula.symbol)
                                                                 : key_of(target);
  const char *of_static = table_get(aliases, key);
  return of_static ? of_static : key;
}

static void add_reference(struct table *references, const char *key, struct reference reference)
{
  reference_list *list = table_get(references, key);
  if (!list)
    table_put(references, key, list = allocate(sizeof *list));
  /* A second relocation at one place only checks the first. */
  if (!list->count || list->items[list->count - 1].address != reference.address)
    APPEND(*list, reference);
}

struct table find_references(const struct placed_program *program, const struct elf_file *relocated)
{
  struct table references = {0}, aliases = {0}, outputs = {0};
  for (EACH(symbol, relocated->symbols))
    if (symbol->section && strstr(symbol->name, CCRH_STATIC_INFIX))
      table_put(&aliases, symbol->name, (void *)place_key(symbol->section, symbol->value));
  for (EACH(output, relocated->sections))
    table_put(&outputs, output->name, output);
  for (EACH(section, program->sections)) {
    const struct elf_section *output = table_get(&outputs, output_name(section->slot->section));
    if (!output || section->slot->half != RUN_HALF)
      continue;
    /* One that changes nothing only ties a function to a variable, for --gc-sections. */
    for (EACH(relocation, output->relocations))
      if (relocation->type != R_V800_NONE && relocation->type != R_V810_NONE)
        add_reference(&references,
                      key_of_target(&aliases, &relocated->symbols.items[relocation->symbol],
                                    relocation->addend),
                      (struct reference){section, relocation->offset});
  }
  return references;
}

reference_list references_to(const struct table *references, const struct elf_symbol *symbol)
{
  const reference_list *list = table_get(references, key_of(symbol));
  return list ? *list : (reference_list){0};
}
