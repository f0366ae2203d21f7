/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The layout says what should be where, and the image's section headers and symbols say where ld
   put it. Each half of a section becomes an extent, which is checked against the -cpu ranges, the
   reach of its base register, and its neighbours in the order of their addresses. */
#include "link/checks/image_checks.h"

#include "base/c_string.h"
#include "base/report.h"
#include "link/layout/bases.h"
#include "link/layout/extents.h"
#include "object/gcc_sections.h"

#include <inttypes.h>
#include <stdlib.h>

static int by_start(const void *a, const void *b)
{
  const struct extent *first = a, *second = b;
  if (first->start != second->start)
    return first->start < second->start ? -1 : 1;
  return (first->slot > second->slot) - (first->slot < second->slot);
}

/* Within a group only an overlay can make two sections meet. */
static void check_overlaps(extent_list *extents)
{
  if (!extents->count)
    return;
  qsort(extents->items, extents->count, sizeof *extents->items, by_start);
  const struct extent *end = extents->items + extents->count;
  for (EACH(low, *extents))
    for (const struct extent *high = low + 1; high < end && high->start < low->start + low->size;
         high++) {
      bool is_overlay = low->group == high->group;
      if (is_overlay && !(is_loaded(low) && is_loaded(high)))
        continue;
      report_error("%s overlaps %s%s", describe_extent(low), describe_extent(high),
                   is_overlay ? ", and an image cannot hold both; give each a ROM copy with -rom, "
                                "and overlay the RAM sections"
                              : "");
      break;
    }
}

static void check_range(const range_list *ranges, const struct extent *extent)
{
  const struct range *range = range_holding(ranges, extent->start);
  if (!range) {
    report_error("%s starts outside every -cpu range", describe_extent(extent));
    return;
  }
  const char *type = memory_type_names[range->type];
  uint64_t last = extent->start + extent->size - 1, limit = last_contiguous_address(ranges, range);
  if (last > limit)
    report_error("%s overflows %s (0x%08x-0x%08" PRIx64 ") by %" PRIu64 " bytes",
                 describe_extent(extent), type, range->first, limit, last - limit);
  else if (!suits_memory(extent->slot, range->type))
    report_error("%s is in %s (0x%08x-0x%08x), but must be in %s", describe_extent(extent), type,
                 range->first, range->last, range->type == MEMORY_ROM ? "RAM" : "ROM");
}

static uint32_t symbol_value(const struct elf_file *image, const char *name)
{
  for (EACH(symbol, image->symbols))
    if (symbol->is_defined && symbol->binding != STB_LOCAL && same_text(symbol->name, name))
      return (uint32_t)symbol->value;
  report_error("the image cannot be checked, since a linker flag has stripped the symbol %s", name);
  return 0;
}

static void check_reach(const char *what, uint32_t start, uint64_t size,
                        const struct ccrh_attribute *attribute, const uint32_t bases[CCRH_BASES])
{
  struct reach reach = reach_of(attribute->bits);
  uint32_t base = bases[attribute->base], first = base + (uint32_t)reach.lowest;
  const char *symbol = base_symbols[attribute->base].rlink;
  if (size && !is_in_reach(reach, base, start, size))
    report_error("%s is out of the reach of %s, which is 0x%08x-0x%08x%s", what, attribute->name,
                 first, first + reach.size - 1,
                 symbol ? format_text(" with %s at 0x%08x", symbol, base) : "");
}

static void check_reaches(const extent_list *extents, const struct elf_file *image)
{
  uint32_t bases[CCRH_BASES] = {0};
  for (enum ccrh_base base = CCRH_BASE_GP; base < CCRH_BASES; base++)
    bases[base] = symbol_value(image, base_symbols[base].rlink);
  for (EACH(extent, *extents)) {
    const struct section *section = extent->slot->section;
    if (extent->slot->half == RUN_HALF && has_limited_reach(section) && !section->is_made_by_link)
      check_reach(describe_extent(extent), (uint32_t)extent->start, extent->size,
                  section->parts.attribute, bases);
  }
  uint32_t start = symbol_value(image, SMALL_DATA_START), end = symbol_value(image, SMALL_DATA_END);
  check_reach(format_text("the C library's small data (0x%08x-0x%08x)", start, end - 1), start,
              end - start, ccrh_find_attribute(ccrh_span_of("gp_disp16")), bases);
}

/* The layout is worth nothing if ld has linked something else than the files that it was made of.
   What the layout does not know of lands in a section with a default name, or is an orphan. */
static void check_definitions(const struct layout *layout, const struct elf_file *image)
{
  bool *takes_strays = allocate(image->sections.count * sizeof *takes_strays);
  for (size_t i = 0; i < image->sections.count; i++) {
    const struct section *section = find_section(layout, image->sections.items[i].name);
    takes_strays[i] =
        section && (!section->parts.user.length || section == layout->small_data_home);
  }
  for (EACH(actual, image->symbols)) {
    if (actual->binding != STB_GLOBAL || !actual->section || actual->is_common || !actual->size ||
        !takes_strays[actual->section - image->sections.items])
      continue;
    const struct symbol *symbol = find_symbol(layout->program, actual->name);
    const struct elf_symbol *planned = symbol ? symbol->definition : NULL;
    if (!planned || !symbol->definer->is_linked || planned->binding != STB_GLOBAL ||
        !planned->section)
      continue;
    /* One of GCC's own names may join several sections. */
    const struct section *home = find_section(layout, planned->section->name);
    if (home && !same_text(output_name(home), actual->section->name) &&
        !gcc_section_of(planned->section))
      report_error("'%s' of %s belongs in %s, but ld has put it in %s; look for a linker flag that "
                   "adds files or rules",
                   source_name(actual->name), symbol->definer->file->name, output_name(home),
                   actual->section->name);
  }
}

void check_image(const struct layout *layout, const struct elf_file *image)
{
  for (EACH(output, image->sections)) {
    const struct section *section = find_section(layout, output->name);
    if (takes_memory(output) &&
        !(section && section->is_placed[RUN_HALF] && section->may_have_bytes))
      report_error("%s (at 0x%08" PRIx64 ") comes from a library that ccrh-link has not read; name "
                   "the library's file, or its folder with -L",
                   output->name, output->address);
    else if (takes_memory(output) && section->ram_name && output->type == SHT_NOBITS)
      report_error("-rom: %s has only uninitialised data, so its ROM copy would be missing",
                   section->name);
  }
  check_definitions(layout, image);
  extent_list extents = find_extents(layout, image);
  for (EACH(extent, extents))
    if (extent->start < extent->group->address || extent->start + extent->size - 1 > UINT32_MAX)
      report_error("%s runs past the end of the address space, in the group at 0x%08x",
                   describe_extent(extent), extent->group->address);
    else if (layout->options->cpu.count)
      check_range(&layout->options->cpu, extent);
  check_reaches(&extents, image);
  check_overlaps(&extents);
}
