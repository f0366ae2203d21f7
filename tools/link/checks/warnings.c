/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/checks/warnings.h"

#include "base/c_string.h"
#include "base/report.h"
#include "link/checks/shifted_blocks.h"
#include "link/options/message_numbers.h"
#include "link/layout/extents.h"

#include <inttypes.h>

static void warn_if_unlisted(const struct slot *slot, const char *what)
{
  if (slot->section->is_unlisted[slot->half])
    report_numbered_warning(SECTION_IS_UNLISTED, "%s is not in -start, and was placed after %s",
                            what,
                            slot->half == ROM_HALF ? "the code and constants" : "the last address");
}

static void warn_if_not_copied(const struct slot *slot, const char *what, const struct range *range)
{
  const struct section *section = slot->section;
  if (section->content == CONTENT_BSS || section->is_noinit)
    return;
  if (slot->half == ROM_HALF && range && range->type == MEMORY_RAM)
    report_warning("%s is the ROM side of -rom=%s=%s, but is in RAM, where it cannot be flashed; "
                   "in -start, put it in ROM and %s in RAM",
                   what, section->name, section->ram_name, section->ram_name);
  if (section->ram_name)
    return;
  const char *remedy = is_absolute(section)
                           ? "place it with -start and -rom in place of .org"
                           : format_text("add -rom=%s=%s.R", section->name, section->name);
  if (range && range->type == MEMORY_RAM)
    report_warning("%s is in RAM with no ROM copy, so nothing initialises it; %s", what, remedy);
  else if (section->content != CONTENT_DATA || (range && range->type == MEMORY_FIX))
    return;
  else if (range)
    report_warning("%s holds variables, but stays in ROM; %s", what, remedy);
  else
    report_warning("%s holds initialised variables and has no ROM copy: in RAM nothing "
                   "initialises them, and in ROM they cannot change; %s",
                   what, remedy);
}

static void warn_of_tables_never_run(const struct layout *layout)
{
  bool is_settled[CCRH_LAST_CORE + 1] = {[CCRH_NO_CORE] = true};
  is_settled[startup_core(layout)] = true;
  for (EACH(item, layout->sections)) {
    const struct section *section = *item;
    unsigned core = owning_core(section);
    if (is_settled[core] || !section->size ||
        !(is_copied_at_startup(section) || is_cleared_at_startup(section)))
      continue;
    is_settled[core] = true;
    if (!has_referenced_symbol(layout, "sS", table_name(COPY_TABLE, core)))
      report_warning("nothing runs the start-up tables of pm%u, so %s is not initialised; call "
                     "CCRH_INIT_CORE(%u) on that core",
                     ccrh_core_number(core), output_name(section), ccrh_core_number(core));
  }
}

void warn_of_layout(const struct layout *layout)
{
  for (EACH(group, layout->groups))
    for (EACH(slot, group->slots))
      if (slot->section && slot->section->size) {
        const char *name = half_name(slot->section, slot->half);
        warn_if_unlisted(slot, name);
        warn_if_not_copied(slot, name, memory_at(layout, group->address));
      }
  if (layout->options->startup)
    warn_of_tables_never_run(layout);
}

struct row {
  uint32_t target, size;
};

typedef VECTOR(struct row) row_list;

static row_list read_rows(const struct elf_file *image, bool copies)
{
  row_list rows = {0};
  size_t width = copies ? 12 : 8;
  for (EACH(table, image->sections)) {
    if (!table->bytes || !starts_with(table->name, copies ? COPY_TABLE : CLEAR_TABLE))
      continue;
    for (size_t at = 0; at + width <= table->size; at += width) {
      const unsigned char *row = table->bytes + at;
      uint32_t start = little_endian_word(row);
      APPEND(rows, (struct row){copies ? little_endian_word(row + 8) : start,
                                little_endian_word(row + 4) - start});
    }
  }
  return rows;
}

static bool is_covered(const row_list *rows, const struct extent *extent)
{
  for (EACH(row, *rows))
    if (row->target <= extent->start &&
        extent->start + extent->size <= (uint64_t)row->target + row->size)
      return true;
  return false;
}

/* Without --startup the tables are the user's, and may lack a section. A program that refers to a
   section's start symbol is taken to initialise it in some other way. */
static void warn_of_missing_rows(const struct layout *layout, const struct elf_file *image,
                                 const extent_list *extents)
{
  row_list copy_rows = read_rows(image, true), clear_rows = read_rows(image, false);
  for (EACH(extent, *extents)) {
    const struct section *section = extent->slot->section;
    if (extent->slot->half == ROM_HALF || has_referenced_symbol(layout, "sS", output_name(section)))
      continue;
    if (is_copied_at_startup(section) && !is_covered(&copy_rows, extent))
      report_warning("%s is in no row of " COPY_TABLE ".const, so nothing copies it from ROM; add "
                     "a row, or link with --startup",
                     describe_extent(extent));
    else if (clear_rows.count && is_cleared_at_startup(section) && !is_covered(&clear_rows, extent))
      report_warning("%s is in no row of " CLEAR_TABLE ".const, so nothing clears it; add a row, "
                     "or say --noinit=%s",
                     describe_extent(extent), section->name);
  }
}

static const struct slot *first_filled_slot(const struct group *group)
{
  for (EACH(slot, group->slots))
    if (slot->section && slot->section->size)
      return slot;
  return NULL;
}

/* Hardware, or another program, may look for a group's first section at the group's address. */
static void warn_of_group_starts(const struct layout *layout, const extent_list *extents)
{
  size_t next = 0;
  for (EACH(group, layout->groups)) {
    const struct slot *first = first_filled_slot(group);
    bool is_present = false;
    for (size_t begin = next; next < extents->count && extents->items[next].group == group;
         next++) {
      const struct extent *extent = &extents->items[next];
      is_present |= extent->slot == first;
      if (next == begin && extent->start != group->address)
        report_numbered_warning(ADDRESS_IS_MISALIGNED,
                                "%s does not start at 0x%08x, because of its alignment",
                                describe_extent(extent), group->address);
    }
    if (first && !is_present && first->section->parts.user.length &&
        first->section->content != CONTENT_BSS && !first->section->ram_name)
      report_warning("--gc-sections dropped all of %s, which opens the group at 0x%08x; if it is "
                     "needed there, say --keep=%s",
                     first->section->name, group->address, first->section->name);
  }
}

void warn_of_image(const struct layout *layout, const struct elf_file *image)
{
  extent_list extents = find_extents(layout, image);
  for (EACH(extent, extents)) {
    const char *what = describe_extent(extent);
    warn_if_unlisted(extent->slot, what);
    warn_if_not_copied(extent->slot, what, memory_at(layout, extent->start));
  }
  warn_of_group_starts(layout, &extents);
  warn_of_shifted_blocks(layout, image, &extents);
  if (layout->options->startup)
    warn_of_tables_never_run(layout);
  else
    warn_of_missing_rows(layout, image, &extents);
}
