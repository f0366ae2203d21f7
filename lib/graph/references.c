/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "graph/references.h"

#include "ccrh/computed_symbol.h"
#include "ccrh/offset_symbol.h"
#include "isa/relocations.h"

#include <stdlib.h>

/* An offset symbol or a computed one stands for the symbol in its name. A difference of two
   addresses stands for neither. */
static const struct elf_symbol *real_target(const struct table *globals,
                                            const struct elf_symbol *symbol)
{
  struct ccrh_offset offset;
  struct ccrh_formula formula;
  if (ccrh_parse_offset(symbol->name, &offset))
    return table_get_span(globals, offset.symbol);
  if (ccrh_parse_formula(symbol->name, &formula))
    return formula.subtracted.length ? NULL : table_get_span(globals, formula.symbol);
  return symbol;
}

static int by_site(const void *a, const void *b)
{
  const struct data_reference *first = a, *second = b;
  if (first->site != second->site)
    return first->site < second->site ? -1 : 1;
  return (first->address > second->address) - (first->address < second->address);
}

struct reference_index index_references(const struct areas *areas)
{
  const struct elf_file *image = areas->image;
  struct table globals = {0};
  for (EACH(symbol, image->symbols))
    if (symbol->binding != STB_LOCAL)
      table_put(&globals, symbol->name, symbol);
  struct reference_index index = {areas, allocate(areas->list.count * sizeof *index.of_area)};
  for (EACH(area, areas->list)) {
    data_reference_list *list = &index.of_area[area - areas->list.items];
    for (EACH(relocation, area->section->relocations)) {
      const struct elf_symbol *target =
          real_target(&globals, &image->symbols.items[relocation->symbol]);
      if (ccrh_is_branch_relocation(relocation->type) || relocation->type == R_V800_NONE ||
          relocation->type == R_V810_NONE || !target || !target->section || target->is_common)
        continue;
      struct area *home = areas->by_section[target->section - image->sections.items];
      uint32_t addend = target->type == STT_SECTION ? (uint32_t)relocation->addend : 0;
      if (home)
        APPEND(*list, (struct data_reference){relocation->offset, home,
                                              (uint32_t)target->value + addend, false});
    }
    if (list->count)
      qsort(list->items, list->count, sizeof *list->items, by_site);
  }
  return index;
}

static void add_range(const struct reference_index *index, const struct area *area, uint32_t start,
                      uint32_t size, data_reference_list *found)
{
  const data_reference_list *all = &index->of_area[area - index->areas->list.items];
  size_t low = 0, high = all->count;
  while (low < high) {
    size_t middle = (low + high) / 2;
    if (all->items[middle].site < start)
      low = middle + 1;
    else
      high = middle;
  }
  for (; low < all->count && all->items[low].site - start < size; low++)
    APPEND(*found, all->items[low]);
}

data_reference_list references_of_code(const struct reference_index *index,
                                       const struct function *function)
{
  data_reference_list found = {0};
  for (EACH(read, function->reads)) {
    struct area *area = area_at(index->areas, function->area, read->address);
    if (area)
      APPEND(found, (struct data_reference){read->site, area, read->address, true});
  }
  for (EACH(span, function->spans))
    add_range(index, code_area_at(index->areas, function->area, span->start), span->start,
              span->end - span->start, &found);
  return found;
}

data_reference_list references_of_data(const struct reference_index *index, struct area *area,
                                       uint32_t address)
{
  data_reference_list found = {0};
  const struct label *variable = label_around(area, address);
  const struct label *before = label_before(area, address);
  size_t next = before ? (size_t)(before - area->labels.items) + 1 : 0;
  uint32_t end =
      next < area->labels.count ? area->labels.items[next].address : area->start + area->size;
  if (variable)
    add_range(index, area, variable->address, variable->size, &found);
  else if (area_holds(area, address))
    add_range(index, area, address, end - address, &found);
  return found;
}
