/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/layout/layout.h"

#include <ctype.h>

struct section *find_section(const struct layout *layout, const char *name)
{
  return table_get(&layout->sections_by_name, name);
}

struct section *intern_section(struct layout *layout, const char *name)
{
  struct section *section = find_section(layout, name);
  if (!section) {
    section = allocate(sizeof *section);
    section->name = name;
    ccrh_parse_section(name, &section->parts);
    table_put(&layout->sections_by_name, name, section);
    APPEND(layout->sections, section);
  }
  return section;
}

void add_ram_half(struct layout *layout, struct section *section, const char *ram_name)
{
  section->ram_name = ram_name;
  table_put(&layout->sections_by_name, ram_name, section);
}

const char *half_name(const struct section *section, enum half half)
{
  return half == ROM_HALF ? section->name : output_name(section);
}

const char *output_name(const struct section *section)
{
  return section->ram_name ? section->ram_name : section->name;
}

bool is_absolute(const struct section *section)
{
  return section->declared && section->declared->is_absolute;
}

unsigned owning_core(const struct section *section)
{
  return section->parts.core == CCRH_COMMON_CORE ? CCRH_NO_CORE : section->parts.core;
}

const char *table_name(const char *table, unsigned core)
{
  return core == CCRH_NO_CORE ? format_text("%s.const", table)
                              : format_text("%s.const.pm%u", table, ccrh_core_number(core));
}

bool is_cleared_at_startup(const struct section *section)
{
  return section->content == CONTENT_BSS && section->may_have_bytes && !section->is_noinit;
}

bool is_copied_at_startup(const struct section *section)
{
  return section->ram_name && section->may_have_bytes && !section->is_noinit &&
         !section->is_alternative;
}

const char *section_symbol(char edge, const char *name)
{
  char *symbol = format_text("__%c%s", edge, name);
  for (char *letter = symbol; isupper((unsigned char)edge) && *letter; letter++)
    if (*letter == '.' || *letter == '@')
      *letter = '_';
  return symbol;
}

bool has_referenced_symbol(const struct layout *layout, const char *edges, const char *name)
{
  for (; *edges; edges++)
    if (is_referenced(layout->program, section_symbol(*edges, name)))
      return true;
  return false;
}

bool is_own_gp_section(const struct section *section)
{
  return section->size && section->parts.attribute &&
         section->parts.attribute->base == CCRH_BASE_GP;
}

bool suits_memory(const struct slot *slot, enum memory_type type)
{
  if (slot->half == ROM_HALF)
    return type != MEMORY_RAM;
  return type != MEMORY_ROM || !(slot->section->ram_name || slot->section->content == CONTENT_BSS);
}

unsigned startup_core(const struct layout *layout)
{
  const struct symbol *main_function = find_symbol(layout->program, "_main");
  if (!main_function || !main_function->definition || !main_function->definition->section)
    return CCRH_NO_CORE;
  const struct section *section = find_section(layout, main_function->definition->section->name);
  return section && section->may_have_bytes ? owning_core(section) : CCRH_NO_CORE;
}
