/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Each section's bytes are counted as ROM, RAM or both, and added to a row for its name, its
   component and its core. In objects the flags tell which; in an image the addresses do. */
#include "size/usage.h"

#include "base/c_string.h"
#include "base/report.h"
#include "ccrh/offset_symbol.h"
#include "ccrh/section_name.h"
#include "object/gcc_sections.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

struct span {
  uint64_t start, end;
};

struct meter {
  struct usage usage;
  const range_list *ranges;
  VECTOR(struct span) occupied;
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

static void count(struct usage *usage, struct sum amount)
{
  struct ccrh_section parts;
  ccrh_parse_section(amount.name, &parts);
  usage->total.rom += amount.rom;
  usage->total.ram += amount.ram;
  add_to(&usage->sections, amount.name, amount);
  add_to(&usage->components, parts.user.length ? copy_span(parts.user) : "(default)", amount);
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

static const char *address_key(uint64_t start, uint64_t end)
{
  return format_text("%" PRIx64 "-%" PRIx64, start, end);
}

/* An image calls a copied section by its RAM name. The section symbols tell its real one. */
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
      table_put(&names, address_key(symbol->value, end->value), copy_text(symbol->name + 3));
  }
  return names;
}

static void occupy(struct meter *meter, const struct elf_section *section, uint64_t start)
{
  const struct range *range = range_holding(meter->ranges, start);
  uint64_t end = start + section->size;
  APPEND(meter->occupied, (struct span){start, end});
  if (meter->ranges->count && (!range || end - 1 > last_contiguous_address(meter->ranges, range)))
    report_warning("%s (0x%08" PRIx64 "-0x%08" PRIx64 ") does not fit in the -cpu ranges",
                   section->name, start, end - 1);
}

static bool is_in_ram(const struct meter *meter, const struct elf_section *section)
{
  const struct range *range = range_holding(meter->ranges, section->address);
  struct ccrh_section parts;
  if (range && range->type != MEMORY_FIX)
    return range->type == MEMORY_RAM;
  if (describe_section(section, &parts))
    return parts.attribute->kind == CCRH_DATA;
  return section->type == SHT_NOBITS || (section->flags & SHF_WRITE);
}

static void measure_image(struct meter *meter, const struct elf_file *image)
{
  struct table rom_names = find_rom_names(image);
  for (EACH(section, image->sections)) {
    if (!takes_memory(section))
      continue;
    struct sum amount = {section->name, section->size, section->size};
    occupy(meter, section, section->address);
    if (section->load_address != section->address) {
      occupy(meter, section, section->load_address);
      const char *name = table_get(
          &rom_names, address_key(section->load_address, section->load_address + section->size));
      amount.name = name ? name : amount.name;
    } else {
      *(is_in_ram(meter, section) ? &amount.rom : &amount.ram) = 0;
    }
    count(&meter->usage, amount);
  }
}

static void collect_symbols(struct meter *meter, const struct elf_file *file)
{
  bool has_underscores = file->machine == EM_V800 || file->machine == EM_V850;
  for (EACH(symbol, file->symbols)) {
    /* The second name that a short-addressed static has is not a second variable. */
    if (!symbol->size || !symbol->section || !(symbol->section->flags & SHF_ALLOC) ||
        strstr(symbol->name, CCRH_STATIC_INFIX) ||
        (symbol->is_common && table_get(&meter->commons, symbol->name) != symbol))
      continue;
    APPEND(meter->usage.symbols,
           (struct sized_symbol){symbol->name + (has_underscores && *symbol->name == '_'),
                                 symbol->section->name, file->name, symbol->size});
  }
}

static int compare(uint64_t a, uint64_t b)
{
  return (a > b) - (a < b);
}

static int by_start(const void *a, const void *b)
{
  return compare(((const struct span *)a)->start, ((const struct span *)b)->start);
}

static int by_total(const void *a, const void *b)
{
  const struct sum *first = *(const struct sum *const *)a, *second = *(const struct sum *const *)b;
  int order = compare(second->rom + second->ram, first->rom + first->ram);
  return order ? order : strcmp(first->name, second->name);
}

static int by_size(const void *a, const void *b)
{
  const struct sized_symbol *first = a, *second = b;
  int order = compare(second->size, first->size);
  return order ? order : strcmp(first->name, second->name);
}

#define SORT(vector, order)                                                                        \
  if ((vector).count)                                                                              \
  qsort((vector).items, (vector).count, sizeof(__typeof__(*(vector).items)), order)

/* The branches of an overlay share their bytes, which count once. */
static void fill_ranges(struct meter *meter)
{
  SORT(meter->occupied, by_start);
  for (EACH(range, *meter->ranges)) {
    uint64_t next = range->first, limit = range->last + UINT64_C(1);
    struct fill fill = {range->type, range, 0, limit - next};
    for (EACH(span, meter->occupied)) {
      uint64_t start = span->start > next ? span->start : next;
      uint64_t end = span->end < limit ? span->end : limit;
      if (start < end) {
        fill.used += end - start;
        next = end;
      }
    }
    APPEND(meter->usage.fills, fill);
  }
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

struct usage measure_usage(const elf_file_list *files, const range_list *ranges)
{
  struct meter meter = {.ranges = ranges};
  bool has_addresses = files->count && files->items[0]->type != ET_REL;
  for (EACH(item, *files)) {
    const struct elf_file *file = *item;
    if (file->has_only_lto_code)
      report_error("%s holds only LTO code, which has no size yet; measure the image", file->name);
    else if ((file->type != ET_REL) != has_addresses)
      report_error("%s and %s are an image and an object; measure one kind at a time",
                   files->items[0]->name, file->name);
    else
      (has_addresses ? measure_image : measure_object)(&meter, file);
  }
  for (EACH(file, *files))
    collect_symbols(&meter, *file);
  (has_addresses ? fill_ranges : fill_types)(&meter);
  SORT(meter.usage.sections.rows, by_total);
  SORT(meter.usage.components.rows, by_total);
  SORT(meter.usage.cores.rows, by_total);
  SORT(meter.usage.symbols, by_size);
  return meter.usage;
}
