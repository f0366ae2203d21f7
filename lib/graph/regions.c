/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "graph/regions.h"

#include "base/c_string.h"
#include "object/program.h"

#include <stdlib.h>
#include <string.h>

static int by_start(const void *a, const void *b)
{
  const struct region *first = a, *second = b;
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

static void add_labels(const struct regions *regions)
{
  for (EACH(symbol, regions->image->symbols)) {
    if (!symbol->section || symbol->is_common || symbol->type == STT_SECTION || !*symbol->name)
      continue;
    struct region *region = regions->by_section[symbol->section - regions->image->sections.items];
    uint32_t address = (uint32_t)symbol->value;
    if (region && region_holds(region, address) && !is_made_by_link(symbol))
      APPEND(region->labels, (struct label){address, (uint32_t)symbol->size, symbol});
  }
}

struct regions find_regions(const struct elf_file *image)
{
  struct regions regions = {.image = image};
  for (EACH(section, image->sections))
    if (takes_memory(section)) {
      bool is_code = section->bytes && (section->flags & SHF_EXECINSTR);
      APPEND(regions.list, (struct region){.section = section,
                                           .start = (uint32_t)section->address,
                                           .size = (uint32_t)section->size,
                                           .is_code = is_code,
                                           .is_constant = is_code || (section->bytes &&
                                                                      !(section->flags & SHF_WRITE))});
    }
  if (regions.list.count)
    qsort(regions.list.items, regions.list.count, sizeof *regions.list.items, by_start);
  regions.by_section = allocate(image->sections.count * sizeof(struct region *));
  struct region *longest = NULL;
  for (EACH(region, regions.list)) {
    regions.by_section[region->section - image->sections.items] = region;
    if (region->is_code)
      region->marks = allocate((region->size / 2 + 1) * sizeof *region->marks);
    if (longest && region_holds(longest, region->start))
      longest->is_overlaid = region->is_overlaid = true;
    if (!longest || (uint64_t)region->start + region->size > (uint64_t)longest->start + longest->size)
      longest = region;
  }
  add_labels(&regions);
  return regions;
}

static struct region *search(const struct regions *regions, uint32_t address, bool wants_code)
{
  size_t low = 0, high = regions->list.count;
  while (low < high) {
    size_t middle = (low + high) / 2;
    if (regions->list.items[middle].start <= address)
      low = middle + 1;
    else
      high = middle;
  }
  while (low--) {
    struct region *region = &regions->list.items[low];
    if (region_holds(region, address) && (region->is_code || !wants_code))
      return region;
    if (!region->is_overlaid)
      break;
  }
  return NULL;
}

struct region *region_at(const struct regions *regions, struct region *near, uint32_t address)
{
  return near && region_holds(near, address) ? near : search(regions, address, false);
}

struct region *code_region_at(const struct regions *regions, struct region *near, uint32_t address)
{
  if (address % 2)
    return NULL;
  return near && near->is_code && region_holds(near, address) ? near
                                                              : search(regions, address, true);
}

const unsigned char *bytes_in_region(const struct region *region, uint32_t address, uint32_t size)
{
  uint32_t offset = address - region->start;
  return region->section->bytes && offset < region->size && size <= region->size - offset
             ? region->section->bytes + offset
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

void sort_labels(struct region *region)
{
  if (!region->has_sorted_labels && region->labels.count)
    qsort(region->labels.items, region->labels.count, sizeof *region->labels.items, by_address);
  region->has_sorted_labels = true;
}

const struct label *label_before(struct region *region, uint32_t address)
{
  sort_labels(region);
  size_t low = 0, high = region->labels.count;
  while (low < high) {
    size_t middle = (low + high) / 2;
    if (region->labels.items[middle].address <= address)
      low = middle + 1;
    else
      high = middle;
  }
  return low ? &region->labels.items[low - 1] : NULL;
}

const struct label *label_around(struct region *region, uint32_t address)
{
  /* Inline assembly leaves labels inside a function. */
  enum { MOST_INNER_LABELS = 64 };
  const struct label *label = label_before(region, address);
  for (int i = 0; label && !label->size && label != region->labels.items && i < MOST_INNER_LABELS;
       i++)
    label--;
  return label && address - label->address < label->size ? label : NULL;
}

bool has_label_at(struct region *region, uint32_t address)
{
  const struct label *label = label_before(region, address);
  return label && label->address == address;
}

const char *name_of_place(struct region *region, uint32_t address)
{
  if (!region)
    return format_text("0x%08x", address);
  const struct label *label = label_before(region, address);
  if (label && label->address != address && label->size && address - label->address >= label->size)
    label = NULL;
  const char *name = label ? source_name(label->symbol->name) : region->section->name;
  uint32_t offset = address - (label ? label->address : region->start);
  return offset ? format_text("%s+0x%x", name, offset) : name;
}

const struct elf_symbol *global_symbol_of_image(const struct elf_file *image, const char *name)
{
  for (EACH(symbol, image->symbols))
    if (symbol->binding != STB_LOCAL && symbol->is_defined && same_text(symbol->name, name))
      return symbol;
  return NULL;
}
