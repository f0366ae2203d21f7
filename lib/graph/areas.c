/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "graph/areas.h"

#include "base/c_string.h"
#include "object/program.h"

#include <stdlib.h>
#include <string.h>

enum { RECENT_AREAS = 4096, BYTES_PER_RECENT = 256 };

static int by_start(const void *a, const void *b)
{
  const struct area *first = a, *second = b;
  if (first->start != second->start)
    return first->start < second->start ? -1 : 1;
  return (first->section > second->section) - (first->section < second->section);
}

/* The link's own symbols lie wherever ld puts them, and name nothing that is there. */
static bool is_made_by_link(const struct elf_symbol *symbol)
{
  const char *name = symbol->name;
  if (symbol->size || !starts_with(name, "__"))
    return false;
  name += 2;
  if (*name == 's' || *name == 'e')
    return strchr(name, '.') || same_text(name + 1, symbol->section->name) ||
           same_text(name, "ep") || same_text(name, "ep_data");
  return *name == 'S' || *name == 'E' || starts_with(name, "ccrh.") || same_text(name, "ctbp") ||
         same_text(name, "gp") || same_text(name, "gp_data") || same_text(name, "pc_data");
}

static struct area *area_of(const struct areas *areas, const struct elf_symbol *symbol)
{
  return symbol->section ? areas->by_section[symbol->section - areas->image->sections.items] : NULL;
}

/* They are counted first, since lists that grow would take twice the memory. */
static void add_labels(const struct areas *areas)
{
  for (EACH(symbol, areas->image->symbols))
    if (area_of(areas, symbol))
      area_of(areas, symbol)->labels.count++;
  for (EACH(area, areas->list)) {
    area->labels.items = allocate(area->labels.count * sizeof *area->labels.items);
    area->labels.count = 0;
  }
  for (EACH(symbol, areas->image->symbols)) {
    struct area *area = area_of(areas, symbol);
    uint32_t address = (uint32_t)symbol->value;
    if (area && !symbol->is_common && symbol->type != STT_SECTION && *symbol->name &&
        area_holds(area, address) && !is_made_by_link(symbol))
      area->labels.items[area->labels.count++] = (struct label){
          address, (uint32_t)symbol->size, symbol, {symbol->name[0], symbol->name[1]}};
  }
}

struct areas find_areas(const struct elf_file *image)
{
  struct areas areas = {.image = image};
  for (EACH(section, image->sections))
    if (takes_memory(section)) {
      bool is_code = section->bytes && (section->flags & SHF_EXECINSTR);
      APPEND(areas.list, (struct area){.section = section,
                                       .start = (uint32_t)section->address,
                                       .size = (uint32_t)section->size,
                                       .is_code = is_code,
                                       .is_constant = is_code || (section->bytes &&
                                                                  !(section->flags & SHF_WRITE))});
    }
  if (areas.list.count)
    qsort(areas.list.items, areas.list.count, sizeof *areas.list.items, by_start);
  areas.by_section = allocate(image->sections.count * sizeof(struct area *));
  areas.recent = allocate(RECENT_AREAS * sizeof(struct area *));
  struct area *longest = NULL;
  for (EACH(area, areas.list)) {
    areas.by_section[area->section - image->sections.items] = area;
    if (area->is_code)
      area->marks = allocate((area->size / 2 + 1) * sizeof *area->marks);
    if (longest && area_holds(longest, area->start))
      longest->is_overlaid = area->is_overlaid = true;
    if (!longest || (uint64_t)area->start + area->size > (uint64_t)longest->start + longest->size)
      longest = area;
  }
  add_labels(&areas);
  return areas;
}

static struct area *search(const struct areas *areas, uint32_t address, bool wants_code)
{
  struct area **recent =
      &areas->recent[(address / BYTES_PER_RECENT + (address >> 21)) % RECENT_AREAS];
  if (*recent && area_holds(*recent, address))
    return (*recent)->is_code || !wants_code ? *recent : NULL;
  size_t low = 0, high = areas->list.count;
  while (low < high) {
    size_t middle = (low + high) / 2;
    if (areas->list.items[middle].start <= address)
      low = middle + 1;
    else
      high = middle;
  }
  while (low--) {
    struct area *area = &areas->list.items[low];
    if (!area->is_overlaid)
      *recent = area;
    if (area_holds(area, address) && (area->is_code || !wants_code))
      return area;
    if (!area->is_overlaid)
      break;
  }
  return NULL;
}

struct area *area_at(const struct areas *areas, struct area *near, uint32_t address)
{
  return near && area_holds(near, address) ? near : search(areas, address, false);
}

struct area *code_area_at(const struct areas *areas, struct area *near, uint32_t address)
{
  if (address % 2)
    return NULL;
  return near && near->is_code && area_holds(near, address) ? near : search(areas, address, true);
}

const unsigned char *bytes_in_area(const struct area *area, uint32_t address, uint32_t size)
{
  uint32_t offset = address - area->start;
  return area->section->bytes && offset < area->size && size <= area->size - offset
             ? area->section->bytes + offset
             : NULL;
}

static int merit(const struct label *label)
{
  return (label->size != 0) * 4 + (label->symbol->binding == STB_GLOBAL) * 2 +
         (*label->symbol->name != '.');
}

static int by_address(const void *a, const void *b)
{
  const struct label *first = a, *second = b;
  if (first->address != second->address)
    return first->address < second->address ? -1 : 1;
  int order = merit(first) - merit(second);
  return order ? order : strcmp(second->symbol->name, first->symbol->name);
}

void sort_labels(struct area *area)
{
  if (!area->has_sorted_labels && area->labels.count)
    qsort(area->labels.items, area->labels.count, sizeof *area->labels.items, by_address);
  area->has_sorted_labels = true;
}

const struct label *label_before(struct area *area, uint32_t address)
{
  sort_labels(area);
  size_t low = 0, high = area->labels.count;
  while (low < high) {
    size_t middle = (low + high) / 2;
    if (area->labels.items[middle].address <= address)
      low = middle + 1;
    else
      high = middle;
  }
  return low ? &area->labels.items[low - 1] : NULL;
}

const struct label *label_around(struct area *area, uint32_t address)
{
  /* Inline assembly leaves labels inside a function. */
  enum { MOST_INNER_LABELS = 64 };
  const struct label *label = label_before(area, address);
  for (int i = 0; label && !label->size && label != area->labels.items && i < MOST_INNER_LABELS;
       i++)
    label--;
  return label && address - label->address < label->size ? label : NULL;
}

bool has_label_at(struct area *area, uint32_t address)
{
  const struct label *label = label_before(area, address);
  return label && label->address == address;
}

const char *name_of_place(struct area *area, uint32_t address)
{
  if (!area)
    return format_text("0x%08x", address);
  const struct label *label = label_before(area, address);
  if (label && label->address != address && label->size && address - label->address >= label->size)
    label = NULL;
  const char *name = label ? source_name(label->symbol->name) : area->section->name;
  uint32_t offset = address - (label ? label->address : area->start);
  return offset ? format_text("%s+0x%x", name, offset) : name;
}

const struct elf_symbol *global_symbol_of_image(const struct elf_file *image, const char *name)
{
  for (EACH(symbol, image->symbols))
    if (symbol->binding != STB_LOCAL && symbol->is_defined && same_text(symbol->name, name))
      return symbol;
  return NULL;
}
