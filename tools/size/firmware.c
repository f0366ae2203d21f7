/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "size/firmware.h"

#include "object/program.h"
#include "size/order.h"

#include <string.h>

enum holding holding_of_attribute(const struct ccrh_section *parts)
{
  static const enum holding by_kind[CCRH_KINDS] = {
      [CCRH_TEXT] = HOLDS_CODE, [CCRH_DATA] = HOLDS_DATA, [CCRH_CONST] = HOLDS_CONSTANTS};
  if (!parts->attribute)
    return HOLDS_UNKNOWN;
  return parts->bss ? HOLDS_BSS : by_kind[parts->attribute->kind];
}

struct firmware_symbol name_symbol(const char *spelling, bool has_underscore, bool is_local)
{
  if (!has_underscore)
    return (struct firmware_symbol){.name = spelling, .name_in_c = spelling};
  return (struct firmware_symbol){.name = spelling + (*spelling == '_'),
                                  .name_in_c = is_local ? local_source_name(spelling)
                                                        : source_name(spelling)};
}

void join_rom_pair(struct firmware_section *rom, struct firmware_section *ram)
{
  if (!rom || !ram || rom == ram || !rom->size || rom->size != ram->size || rom->rom_name ||
      ram->rom_name)
    return;
  ram->rom_name = rom->name;
  ram->rom_address = rom->address;
  ram->holding = rom->holding;
  for (EACH(symbol, rom->symbols))
    APPEND(ram->symbols, *symbol);
  rom->size = 0;
}

static int by_offset(const void *a, const void *b)
{
  const struct firmware_symbol *first = a, *second = b;
  int order = compare_numbers(first->offset, second->offset);
  order = order ? order : compare_numbers(second->size, first->size);
  return order ? order : strcmp(first->name, second->name);
}

void finish_firmware(struct firmware *firmware)
{
  size_t kept = 0;
  for (EACH(section, firmware->sections)) {
    SORT((*section)->symbols, by_offset);
    if ((*section)->size)
      firmware->sections.items[kept++] = *section;
  }
  firmware->sections.count = kept;
}
