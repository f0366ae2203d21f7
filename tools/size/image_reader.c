/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The two linkers store a -rom pair differently. GNU ld makes one section, with a load address.
   rlink makes two, the second without contents, and does not record that they belong together. */
#include "size/image_reader.h"

#include "base/c_string.h"
#include "base/table.h"
#include "ccrh/offset_symbol.h"

#include <inttypes.h>
#include <string.h>

bool is_sized_symbol(const struct elf_symbol *symbol)
{
  /* The second name that a short-addressed static has is not a second variable. */
  return symbol->size && symbol->section && (symbol->section->flags & SHF_ALLOC) &&
         !strstr(symbol->name, CCRH_STATIC_INFIX);
}

struct firmware_symbol name_elf_symbol(const struct elf_file *file, const struct elf_symbol *symbol)
{
  return name_symbol(symbol->name, file->machine == EM_V800 || file->machine == EM_V850,
                     symbol->binding == STB_LOCAL);
}

static const char *extent_key(uint64_t start, uint64_t size)
{
  return format_text("%" PRIx64 "+%" PRIx64, start, size);
}

/* GNU ld calls a copied section by its RAM name. The section symbols tell its real one. */
static struct table find_rom_names(const struct elf_file *image)
{
  struct table ends = {0}, names = {0};
  for (EACH(symbol, image->symbols))
    if (starts_with(symbol->name, "__e"))
      table_put(&ends, symbol->name + 3, symbol);
  for (EACH(symbol, image->symbols)) {
    const struct elf_symbol *end =
        starts_with(symbol->name, "__s") ? table_get(&ends, symbol->name + 3) : NULL;
    if (end)
      table_put(&names, extent_key(symbol->value, end->value - symbol->value),
                copy_text(symbol->name + 3));
  }
  return names;
}

static enum holding holding_of(const struct elf_section *section, const char *name)
{
  struct elf_section renamed = *section;
  struct ccrh_section parts;
  renamed.name = name;
  if (section->type == SHT_NOBITS)
    return HOLDS_BSS;
  if (describe_section(&renamed, &parts))
    return holding_of_attribute(&parts);
  if (section->flags & SHF_EXECINSTR)
    return HOLDS_CODE;
  return section->flags & SHF_WRITE ? HOLDS_DATA : HOLDS_CONSTANTS;
}

static struct firmware_section convert_section(const struct elf_section *source,
                                               const struct table *rom_names)
{
  struct firmware_section section = {.name = source->name,
                                     .address = source->address,
                                     .size = takes_memory(source) ? source->size : 0};
  if (section.size && source->load_address != source->address) {
    const char *name = table_get(rom_names, extent_key(source->load_address, source->size));
    section.rom_name = name ? name : source->name;
    section.rom_address = source->load_address;
  }
  section.holding = holding_of(source, section.rom_name ? section.rom_name : section.name);
  return section;
}

/* rlink's pairs show in the rows of the copy table, and in the custom of calling a RAM side NAME.R.
   The names come first, since the branches of an overlay have the same address. */
static void join_sides(const struct elf_file *image, const struct firmware *firmware)
{
  enum { ROM_START = 0, ROM_END = 4, RAM_START = 8, ROW_SIZE = 12 };
  struct table with_contents = {0}, without_contents = {0}, by_name = {0};
  for (EACH(item, firmware->sections)) {
    struct firmware_section *section = *item;
    if (section->holding == HOLDS_BSS)
      table_put(&by_name, section->name, section);
    table_put(section->holding == HOLDS_BSS ? &without_contents : &with_contents,
              extent_key(section->address, section->size), section);
  }
  for (EACH(section, firmware->sections))
    if ((*section)->holding != HOLDS_BSS)
      join_rom_pair(*section, table_get(&by_name, format_text("%s.R", (*section)->name)));

  for (EACH(table, image->sections)) {
    if (!table->bytes || !starts_with(table->name, COPY_TABLE))
      continue;
    for (uint64_t at = 0; at + ROW_SIZE <= table->size; at += ROW_SIZE) {
      const unsigned char *row = table->bytes + at;
      uint32_t start = little_endian_word(row + ROM_START);
      uint32_t size = little_endian_word(row + ROM_END) - start;
      join_rom_pair(
          table_get(&with_contents, extent_key(start, size)),
          table_get(&without_contents, extent_key(little_endian_word(row + RAM_START), size)));
    }
  }
}

struct firmware firmware_of_image(const struct elf_file *image)
{
  struct firmware firmware = {.path = image->name, .image = image};
  struct table rom_names = find_rom_names(image);
  struct firmware_section *by_index = allocate(image->sections.count * sizeof *by_index);
  for (size_t i = 0; i < image->sections.count; i++) {
    by_index[i] = convert_section(&image->sections.items[i], &rom_names);
    if (by_index[i].size)
      APPEND(firmware.sections, &by_index[i]);
  }
  for (EACH(source, image->symbols)) {
    if (!is_sized_symbol(source) || source->is_common)
      continue;
    struct firmware_section *section = &by_index[source->section - image->sections.items];
    struct firmware_symbol symbol = name_elf_symbol(image, source);
    symbol.offset = source->value - section->address;
    symbol.size = source->size;
    APPEND(section->symbols, symbol);
  }
  join_sides(image, &firmware);
  finish_firmware(&firmware);
  return firmware;
}
