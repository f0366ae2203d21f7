/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/layout/spacing.h"

#include "base/c_string.h"
#include "base/report.h"
#include "link/options/message_numbers.h"
#include "link/layout/extents.h"

enum { FORCED_ALIGNMENT = 16, PREFETCH_BYTES = 16, OVERRUN_BYTES = 128, FLASH_BOUNDARY = 8 << 20 };

static struct section *named_section(const struct layout *layout, const char *option,
                                     const char *name)
{
  struct section *section = find_section(layout, name);
  if (!section)
    report_numbered_warning(NAME_NOT_FOUND, "%s: there is no section %s", option, name);
  return section;
}

static bool has_greater_alignment(const struct program *program, const char *name)
{
  for (EACH(object, program->objects))
    for (EACH(input, object->file->sections))
      if (object->is_linked && input->alignment > FORCED_ALIGNMENT && same_text(input->name, name))
        return true;
  return false;
}

static void align_sections(const struct layout *layout)
{
  for (EACH(name, layout->options->requests.aligned_sections)) {
    struct section *section = named_section(layout, "-aligned_section", *name);
    if (!section)
      continue;
    if (is_absolute(section))
      report_warning("-aligned_section cannot move %s, which has its address from .org", *name);
    else if (has_greater_alignment(layout->program, section->name))
      report_numbered_warning(ALIGNMENT_IS_GREATER,
                              "-aligned_section: %s keeps its alignment, which is above %d", *name,
                              FORCED_ALIGNMENT);
    else
      section->forced_alignment = FORCED_ALIGNMENT;
  }
}

/* A section of SIZE bytes of nop, named after the one BEFORE it. */
static struct slot fetch_slot(struct layout *layout, const char *before, uint32_t size)
{
  const char *name;
  unsigned number = 0;
  do
    name = format_text("$%s_fetch%02u", before, ++number);
  while (find_section(layout, name));
  struct section *section = intern_section(layout, name);
  section->content = CONTENT_CODE;
  section->nop_bytes = size;
  section->may_have_bytes = section->is_made_by_link = section->is_kept = true;
  section->is_placed[RUN_HALF] = true;
  return (struct slot){START_SECTION, section, RUN_HALF};
}

static bool is_prefetched(const struct layout *layout, const struct section *section)
{
  const word_list *names = &layout->options->requests.prefetched_sections;
  for (EACH(name, *names))
    if (find_section(layout, *name) == section)
      return section->content != CONTENT_BSS && section->may_have_bytes;
  return !names->count && section->content == CONTENT_CODE;
}

static void reserve_prefetch_areas(struct layout *layout)
{
  for (EACH(name, layout->options->requests.prefetched_sections))
    named_section(layout, "-reserve_prefetch_area", *name);
  for (EACH(group, layout->groups)) {
    __typeof__(group->slots) slots = {0};
    for (EACH(slot, group->slots)) {
      APPEND(slots, *slot);
      if (!slot->section || slot->half != RUN_HALF || !is_prefetched(layout, slot->section))
        continue;
      /* In RAM the area is of use only if it is copied there with the code. */
      if (slot->section->ram_name)
        slot->section->nop_bytes = PREFETCH_BYTES;
      else
        APPEND(slots, fetch_slot(layout, slot->section->name, PREFETCH_BYTES));
    }
    group->slots = slots;
  }
}

void space_sections(struct layout *layout)
{
  align_sections(layout);
  if (layout->options->requests.reserves_prefetch)
    reserve_prefetch_areas(layout);
}

static bool has_overlay(const struct group *group)
{
  for (EACH(slot, group->slots))
    if (slot->kind == START_OVERLAY)
      return true;
  return false;
}

static bool has_room_after(const struct layout *layout, const extent_list *extents,
                           const struct extent *extent)
{
  uint64_t end = extent->start + extent->size, last = end + OVERRUN_BYTES - 1;
  bool is_last_in_rom = true;
  for (EACH(other, *extents)) {
    if (other->start <= last && end < other->start + other->size)
      return false;
    is_last_in_rom &= other->start < end || !is_loaded(other);
  }
  const range_list *ranges = &layout->options->cpu;
  const struct range *range = range_holding(ranges, extent->start);
  if (range && (range->type == MEMORY_RAM || last > last_contiguous_address(ranges, range)))
    return false;
  return last <= UINT32_MAX &&
         (!is_last_in_rom || (end - 1) / FLASH_BOUNDARY == last / FLASH_BOUNDARY);
}

void add_overrun_sections(struct layout *layout, const struct elf_file *image)
{
  extent_list extents = find_extents(layout, image);
  __typeof__(layout->groups) added = {0};
  for (EACH(extent, extents)) {
    if (!is_loaded(extent) || has_overlay(extent->group) ||
        !has_room_after(layout, &extents, extent))
      continue;
    struct group group = {.address = (uint32_t)(extent->start + extent->size)};
    APPEND(group.slots,
           fetch_slot(layout, half_name(extent->slot->section, extent->slot->half), OVERRUN_BYTES));
    APPEND(added, group);
  }
  for (EACH(group, added))
    APPEND(layout->groups, *group);
}
