/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Each section's bytes are counted as ROM, RAM or both, and added to a row for its name, its
   component and its core. In objects the flags tell which; in an image the addresses do. */
#include "size/usage.h"

#include "base/c_string.h"
#include "base/report.h"
#include "ccrh/section_name.h"
#include "object/gcc_sections.h"
#include "size/image_reader.h"
#include "size/order.h"

#include <inttypes.h>
#include <string.h>

struct meter {
  struct usage usage;
  const range_list *ranges;
  struct table commons; /* the size counted so far for each name */
};

static void add_to(struct sums *sums, const char *name, struct sum amount)
{
  struct sum *row = table_get(&sums->by_name, name);
  if (!row) {
    row = allocate(sizeof *row);
    row->name = name;
    table_put(&sums->by_name, name, row);
    APPEND(sums->rows, row);
  }
  row->rom += amount.rom;
  row->ram += amount.ram;
}

static const char *component_of(const char *section)
{
  struct ccrh_section parts;
  ccrh_parse_section(section, &parts);
  return parts.user.length ? copy_span(parts.user) : "(default)";
}

static void count(struct usage *usage, struct sum amount)
{
  struct ccrh_section parts;
  ccrh_parse_section(amount.name, &parts);
  usage->total.rom += amount.rom;
  usage->total.ram += amount.ram;
  add_to(&usage->sections, amount.name, amount);
  add_to(&usage->components, component_of(amount.name), amount);
  add_to(&usage->cores, parts.core == CCRH_NO_CORE ? NO_CORE_NAME : strrchr(amount.name, '.') + 1,
         amount);
}

static const char *home_of(const struct elf_section *section)
{
  const struct gcc_section *gcc = gcc_section_of(section);
  return gcc ? gcc->home : section->name;
}

/* Several files may each ask for one common symbol, which gets the largest of their sizes. */
static void count_common(struct meter *meter, struct elf_symbol *symbol)
{
  const struct elf_symbol *known = table_get(&meter->commons, symbol->name);
  if (known && known->size >= symbol->size)
    return;
  table_put(&meter->commons, symbol->name, symbol);
  count(&meter->usage,
        (struct sum){home_of(symbol->section), 0, symbol->size - (known ? known->size : 0)});
}

/* Initialised variables will need both a ROM copy and their room in RAM. */
static void measure_object(struct meter *meter, const struct elf_file *file)
{
  for (EACH(section, file->sections)) {
    const char *home = home_of(section);
    bool is_bss = section->type == SHT_NOBITS;
    bool is_variable = is_bss || ((section->flags & SHF_WRITE) && !same_text(home, ".const"));
    if (takes_memory(section))
      count(&meter->usage,
            (struct sum){home, is_bss ? 0 : section->size, is_variable ? section->size : 0});
  }
  for (EACH(symbol, file->symbols))
    if (symbol->is_common)
      count_common(meter, symbol);
}

static void collect_symbols(struct meter *meter, const struct elf_file *object)
{
  for (EACH(symbol, object->symbols)) {
    if (!is_sized_symbol(symbol) ||
        (symbol->is_common && table_get(&meter->commons, symbol->name) != symbol))
      continue;
    struct firmware_symbol names = name_elf_symbol(object, symbol);
    APPEND(meter->usage.symbols,
           (struct sized_symbol){names.name, symbol->section->name, object->name, symbol->size, 0,
                                 names.name_in_c});
  }
}

static void add_block(struct meter *meter, struct block block)
{
  const struct range *range = range_holding(meter->ranges, block.address);
  uint64_t last = block.address + block.section->size - 1;
  APPEND(meter->usage.blocks, block);
  if (meter->ranges->count && (!range || last > last_contiguous_address(meter->ranges, range)))
    report_warning("%s (0x%08" PRIx64 "-0x%08" PRIx64 ") does not fit in the -cpu ranges",
                   block.name, block.address, last);
}

static bool is_usual_ram(uint64_t address)
{
  return USUAL_RAM.first <= address && address <= USUAL_RAM.last;
}

static bool uses_usual_ram(const struct firmware *firmware)
{
  for (EACH(section, firmware->sections))
    if (is_usual_ram((*section)->address))
      return true;
  return false;
}

/* A program for a simulator may have its RAM anywhere, and then only the contents can tell. */
static bool is_in_ram(const struct meter *meter, const struct firmware_section *section,
                      bool has_usual_ram)
{
  const struct range *range = range_holding(meter->ranges, section->address);
  if (range && range->type != MEMORY_FIX)
    return range->type == MEMORY_RAM;
  if (section->holding == HOLDS_BSS || is_usual_ram(section->address))
    return true;
  return section->holding == HOLDS_DATA && (!has_usual_ram || section->address > USUAL_RAM.last);
}

static void measure_firmware(struct meter *meter, const struct firmware *firmware)
{
  bool has_usual_ram = uses_usual_ram(firmware);
  for (EACH(item, firmware->sections)) {
    const struct firmware_section *section = *item;
    const char *name = section->rom_name ? section->rom_name : section->name;
    bool runs_in_ram = section->rom_name || is_in_ram(meter, section, has_usual_ram);
    struct block block = {.section = section,
                          .name = section->name,
                          .component = component_of(name),
                          .file = firmware->path,
                          .address = section->address,
                          .type = runs_in_ram ? MEMORY_RAM : MEMORY_ROM};
    add_block(meter, block);
    if (section->rom_name)
      add_block(meter, (struct block){section, name, block.component, block.file,
                                      section->rom_address, MEMORY_ROM, .is_rom_side = true});
    count(&meter->usage, (struct sum){name, section->rom_name || !runs_in_ram ? section->size : 0,
                                      runs_in_ram ? section->size : 0});
    for (EACH(symbol, section->symbols))
      APPEND(meter->usage.symbols,
             (struct sized_symbol){symbol->name, section->name, firmware->path, symbol->size,
                                   section->address + symbol->offset, symbol->name_in_c});
  }
}

static int by_total(const void *a, const void *b)
{
  const struct sum *first = *(const struct sum *const *)a, *second = *(const struct sum *const *)b;
  int order = compare_numbers(second->rom + second->ram, first->rom + first->ram);
  return order ? order : strcmp(first->name, second->name);
}

static int by_size(const void *a, const void *b)
{
  const struct sized_symbol *first = a, *second = b;
  int order = compare_numbers(second->size, first->size);
  return order ? order : strcmp(first->name, second->name);
}

static void fill_ranges(struct meter *meter)
{
  meter->usage.regions = find_regions(&meter->usage.blocks, meter->ranges);
  for (EACH(range, *meter->ranges))
    for (EACH(region, meter->usage.regions))
      if (region->range == range)
        APPEND(meter->usage.fills,
               (struct fill){range->type, range, region->used, region->end - region->start});
}

static void fill_types(struct meter *meter)
{
  for (enum memory_type type = MEMORY_ROM; type <= MEMORY_RAM; type++) {
    struct fill fill = {
        .type = type, .used = type == MEMORY_ROM ? meter->usage.total.rom : meter->usage.total.ram};
    for (EACH(range, *meter->ranges))
      if (range->type == type)
        fill.capacity += range->last + UINT64_C(1) - range->first;
    if (fill.capacity)
      APPEND(meter->usage.fills, fill);
  }
}

struct usage measure_usage(const struct size_inputs *inputs, const range_list *ranges)
{
  struct meter meter = {.ranges = ranges, .usage.linked_files = inputs->linked.count};
  for (EACH(firmware, inputs->linked))
    measure_firmware(&meter, firmware);
  for (EACH(object, inputs->objects))
    measure_object(&meter, *object);
  for (EACH(object, inputs->objects))
    collect_symbols(&meter, *object);
  (inputs->linked.count ? fill_ranges : fill_types)(&meter);
  SORT(meter.usage.sections.rows, by_total);
  SORT(meter.usage.components.rows, by_total);
  SORT(meter.usage.cores.rows, by_total);
  SORT(meter.usage.symbols, by_size);
  return meter.usage;
}

bool names_a_core(const struct usage *usage)
{
  return usage->cores.rows.count > (table_get(&usage->cores.by_name, NO_CORE_NAME) != NULL);
}
