/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/layout/extents.h"

#include <inttypes.h>

extent_list find_extents(const struct layout *layout, const struct elf_file *image)
{
  struct table outputs = {0};
  for (EACH(output, image->sections))
    if (takes_memory(output))
      table_put(&outputs, output->name, output);
  extent_list extents = {0};
  for (EACH(group, layout->groups))
    for (EACH(slot, group->slots)) {
      const struct elf_section *output =
          slot->section ? table_get(&outputs, output_name(slot->section)) : NULL;
      if (output)
        APPEND(extents,
               (struct extent){group, slot,
                               slot->half == ROM_HALF ? output->load_address : output->address,
                               output->size});
    }
  return extents;
}

const char *describe_extent(const struct extent *extent)
{
  return format_text("%s (0x%08" PRIx64 "-0x%08" PRIx64 ")",
                     half_name(extent->slot->section, extent->slot->half), extent->start,
                     extent->start + extent->size - 1);
}

bool is_loaded(const struct extent *extent)
{
  const struct section *section = extent->slot->section;
  return section->ram_name ? extent->slot->half == ROM_HALF : section->content != CONTENT_BSS;
}

const struct range *memory_at(const struct layout *layout, uint64_t address)
{
  if (layout->options->cpu.count)
    return range_holding(&layout->options->cpu, address);
  return address >= USUAL_RAM.first && address <= USUAL_RAM.last ? &USUAL_RAM : NULL;
}
