/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/map/placed.h"

#include "base/c_string.h"
#include "ccrh/computed_symbol.h"
#include "ccrh/offset_symbol.h"
#include "host/files.h"

#include <stdlib.h>
#include <string.h>

const char *file_title(const char *file)
{
  const char *member = strrchr(file, '(');
  if (!member || file[strlen(file) - 1] != ')')
    return file;
  return stem_part(copy_span((struct ccrh_span){member + 1, strlen(member) - 2}));
}

const struct placed_part *part_at(const struct placed_section *section, uint32_t address)
{
  size_t low = 0, high = section->parts.count;
  while (low < high) {
    size_t middle = (low + high) / 2;
    if (section->parts.items[middle].piece.address <= address)
      low = middle + 1;
    else
      high = middle;
  }
  while (low > 1 && !section->parts.items[low - 1].piece.size)
    low--;
  return low ? &section->parts.items[low - 1] : NULL;
}

static int by_address(const void *a, const void *b)
{
  const struct placed_section *first = a, *second = b;
  if (first->address != second->address)
    return first->address < second->address ? -1 : 1;
  if (!first->size != !second->size)
    return first->size ? 1 : -1;
  return (first->slot > second->slot) - (first->slot < second->slot);
}

static int by_value(const void *a, const void *b)
{
  const struct elf_symbol *first = *(const struct elf_symbol *const *)a,
                          *second = *(const struct elf_symbol *const *)b;
  if (first->value != second->value)
    return first->value < second->value ? -1 : 1;
  return strcmp(first->name, second->name);
}

static void place_slot(struct placed_program *program, const struct slot *slot,
                       const struct mapped_section *mapped, const struct elf_section *output)
{
  const struct section *section = slot->section;
  uint32_t shift = slot->half == ROM_HALF ? mapped->load_address - mapped->address : 0;
  struct placed_section placed = {
      slot, half_name(section, slot->half), mapped->address + shift, mapped->size, 1, {0}};
  if (output && output->alignment)
    placed.alignment = (uint32_t)output->alignment;
  else if (section->parts.attribute)
    placed.alignment = ccrh_section_alignment(&section->parts);
  for (EACH(piece, mapped->pieces))
    APPEND(placed.parts,
           (struct placed_part){{piece->file, piece->address + shift, piece->size}, {0}});
  APPEND(program->sections, placed);
}

static void place_sections_of(struct placed_program *program, const struct elf_file *image,
                              const struct table *mapped_sections)
{
  struct table outputs = {0};
  for (EACH(output, image->sections))
    table_put(&outputs, output->name, output);
  for (EACH(group, program->layout->groups))
    for (EACH(slot, group->slots)) {
      if (!slot->section)
        continue;
      const char *name = output_name(slot->section);
      const struct mapped_section *mapped = table_get(mapped_sections, name);
      if (mapped && (mapped->size || slot->section->has_inputs))
        place_slot(program, slot, mapped, table_get(&outputs, name));
    }
  if (program->sections.count)
    qsort(program->sections.items, program->sections.count, sizeof *program->sections.items,
          by_address);
}

/* These stand in for relocations, or serve the script. */
static bool is_plumbing(const struct elf_symbol *symbol)
{
  struct ccrh_offset offset;
  struct ccrh_formula formula;
  return symbol->type == STT_SECTION || symbol->type == STT_FILE || !*symbol->name ||
         starts_with(symbol->name, ".L") || starts_with(symbol->name, "__ccrh.") ||
         strstr(symbol->name, CCRH_STATIC_INFIX) || ccrh_parse_offset(symbol->name, &offset) ||
         ccrh_parse_formula(symbol->name, &formula);
}

static struct table symbols_of_the_link(const struct layout *layout)
{
  struct table names = {0};
  for (EACH(section, layout->sections))
    for (enum half half = RUN_HALF; half <= ((*section)->ram_name ? ROM_HALF : RUN_HALF); half++)
      for (const char *edge = "seSE"; *edge; edge++) {
        const char *name = section_symbol(*edge, half_name(*section, half));
        if (!is_defined(layout->program, name))
          table_put(&names, name, *section);
      }
  return names;
}

static void place_symbols(struct placed_program *program, const struct elf_file *image)
{
  struct table running = {0}, generated = symbols_of_the_link(program->layout);
  for (EACH(section, program->sections))
    if (section->slot->half == RUN_HALF)
      table_put(&running, output_name(section->slot->section), section);
  symbol_list symbols = {0};
  for (EACH(symbol, image->symbols))
    if (symbol->is_defined && !is_plumbing(symbol))
      APPEND(symbols, symbol);
  if (symbols.count)
    qsort(symbols.items, symbols.count, sizeof(void *), by_value);
  for (EACH(next, symbols)) {
    const struct elf_symbol *symbol = *next;
    const struct placed_section *section = symbol->section && !table_get(&generated, symbol->name)
                                               ? table_get(&running, symbol->section->name)
                                               : NULL;
    struct placed_part *part =
        section ? (struct placed_part *)part_at(section, (uint32_t)symbol->value) : NULL;
    if (part)
      APPEND(part->symbols, symbol);
    else if (symbol->binding != STB_LOCAL)
      APPEND(program->absolute, symbol);
  }
}

struct placed_program place_program(const struct layout *layout, const struct elf_file *image,
                                    const char *ld_map)
{
  struct placed_program program = {.layout = layout};
  struct table mapped_sections = read_ld_map(ld_map);
  place_sections_of(&program, image, &mapped_sections);
  place_symbols(&program, image);
  return program;
}
