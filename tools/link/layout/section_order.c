/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A group is an address and a list of slots, and a slot is one half of a section or a bracket of an
   overlay. -start is expanded into groups first: names that are spelled out, then wildcards over
   what is left. The sections that it leaves out go after the last address, as with rlink, except
   those that only work in ROM, in RAM or near gp. For each of these kinds a function rates the
   slots that are there, and they go after the best. A section with an address from .org is a group
   of its own. */
#include "link/layout/section_order.h"

#include "base/c_string.h"
#include "base/report.h"
#include "base/wildcard.h"
#include "link/layout/optimization.h"
#include "link/options/message_numbers.h"
#include "link/layout/spacing.h"

#include <string.h>

/* Where the next slot goes. */
struct position {
  struct group *group;
  size_t index;
};

static struct position end_of(struct group *group)
{
  return (struct position){group, group->slots.count};
}

static void insert_slot(struct position *position, struct slot slot)
{
  struct group *group = position->group;
  APPEND(group->slots, slot);
  struct slot *at = &group->slots.items[position->index++];
  memmove(at + 1, at, (group->slots.count - position->index) * sizeof slot);
  *at = slot;
}

static void insert_half(struct position *position, struct section *section, enum half half)
{
  section->is_placed[half] = true;
  insert_slot(position, (struct slot){START_SECTION, section, half});
}

static enum half half_called(const struct section *section, const char *name)
{
  return section->ram_name && same_text(section->name, name) ? ROM_HALF : RUN_HALF;
}

/* A name that is spelled out anywhere is not for a wildcard to take. */
static void claim_named_sections(struct layout *layout)
{
  for (EACH(item, layout->options->start)) {
    if (item->kind != START_SECTION || has_wildcard(item->pattern))
      continue;
    struct section *section = intern_section(layout, item->pattern);
    bool *is_placed = &section->is_placed[half_called(section, item->pattern)];
    if (is_absolute(section))
      report_numbered_warning(SECTION_IS_ABSOLUTE,
                              "-start cannot move %s, which has its address from .org",
                              item->pattern);
    else if (*is_placed)
      report_error("-start lists %s twice", item->pattern);
    *is_placed = true;
  }
}

static void expand_pattern(struct layout *layout, struct position *position, const char *pattern)
{
  if (!has_wildcard(pattern)) {
    struct section *section = find_section(layout, pattern);
    if (!is_absolute(section))
      insert_half(position, section, half_called(section, pattern));
    return;
  }
  for (EACH(item, layout->sections)) {
    struct section *section = *item;
    if (is_absolute(section) || (section == layout->small_data_home && section->is_made_by_link))
      continue;
    /* .data* takes .data, and then not .data.R too: that would leave the variables in ROM. */
    enum half half = half_called(section, section->name);
    if (section->is_placed[half] || !wildcard_matches(pattern, section->name))
      half = RUN_HALF;
    if (!section->is_placed[half] && wildcard_matches(pattern, half_name(section, half)))
      insert_half(position, section, half);
  }
}

static void place_listed_sections(struct layout *layout)
{
  claim_named_sections(layout);
  for (EACH(item, layout->options->start)) {
    if (item->kind == START_GROUP) {
      APPEND(layout->groups, (struct group){.address = item->address});
      continue;
    }
    struct position position = end_of(&layout->groups.items[layout->groups.count - 1]);
    if (item->kind == START_SECTION)
      expand_pattern(layout, &position, item->pattern);
    else
      insert_slot(&position, (struct slot){.kind = item->kind});
  }
}

static void place_absolute_sections(struct layout *layout)
{
  for (EACH(section, layout->sections)) {
    if (!is_absolute(*section))
      continue;
    APPEND(layout->groups, (struct group){.address = (*section)->declared->address});
    struct position position = end_of(&layout->groups.items[layout->groups.count - 1]);
    insert_half(&position, *section, RUN_HALF);
  }
}

static struct group *highest_group(const struct layout *layout)
{
  struct group *highest = layout->groups.items;
  for (EACH(group, layout->groups))
    if (group->address >= highest->address)
      highest = group;
  return highest;
}

/* Zero for a slot that will not do. */
typedef uint64_t slot_rating(const struct slot *slot);

/* The position after the slot that RATE likes best, the last of equals, and outside any overlay.
   When no slot will do, it is the end of the highest group. */
static struct position after_best_slot(const struct layout *layout, slot_rating *rate)
{
  struct position best = end_of(highest_group(layout));
  uint64_t best_rating = 1;
  for (EACH(group, layout->groups)) {
    int depth = 0;
    bool is_pending = false;
    for (EACH(slot, group->slots)) {
      depth += (slot->kind == START_OVERLAY) - (slot->kind == START_OVERLAY_END);
      if (slot->section && rate(slot) >= best_rating) {
        best_rating = rate(slot);
        is_pending = true;
      }
      if (is_pending && !depth) {
        best = (struct position){group, (size_t)(slot - group->slots.items) + 1};
        is_pending = false;
      }
    }
  }
  return best;
}

static uint64_t rate_as_rom(const struct slot *slot)
{
  const struct section *section = slot->section;
  bool is_read_only = section->content == CONTENT_CONST || section->content == CONTENT_CODE;
  if (section->ram_name ? slot->half != ROM_HALF : !is_read_only)
    return 0;
  return same_text(section->name, ".const")  ? UINT64_MAX
         : same_text(section->name, ".text") ? UINT64_MAX - 1
                                             : section->size;
}

static uint64_t rate_as_ram(const struct slot *slot)
{
  if (slot->section->content != CONTENT_BSS || slot->section->is_noinit)
    return 0;
  return same_text(slot->section->name, ".bss") ? UINT64_MAX : slot->section->size;
}

/* gp goes to the middle of the sections with the shortest reach. */
static uint64_t rate_as_near_gp(const struct slot *slot)
{
  if (slot->half == ROM_HALF || !is_own_gp_section(slot->section))
    return 0;
  return 64 - slot->section->parts.attribute->bits;
}

static bool needs_place(const struct section *section, enum half half)
{
  bool exists = section->has_inputs || section->may_have_bytes || section->is_placed[RUN_HALF] ||
                section->is_placed[ROM_HALF];
  return exists && !is_absolute(section) && !section->is_placed[half] &&
         (half == RUN_HALF || section->ram_name);
}

static void place_half(struct position *position, struct section *section, enum half half)
{
  section->is_unlisted[half] = !section->is_made_by_link;
  insert_half(position, section, half);
}

static void place_other_sections(struct layout *layout)
{
  /* The last address is in RAM as a rule, where start-up tables and ROM halves would be lost. */
  struct position position = after_best_slot(layout, rate_as_rom);
  for (EACH(section, layout->sections))
    if (needs_place(*section, ROM_HALF))
      place_half(&position, *section, ROM_HALF);
    else if (needs_place(*section, RUN_HALF) && (*section)->is_made_by_link &&
             is_startup_table((*section)->name))
      place_half(&position, *section, RUN_HALF);

  position = end_of(highest_group(layout));
  for (EACH(section, layout->sections))
    if (needs_place(*section, RUN_HALF) && !(*section)->is_made_by_link)
      place_half(&position, *section, RUN_HALF);

  position = after_best_slot(layout, rate_as_near_gp);
  if (needs_place(layout->small_data_home, RUN_HALF))
    place_half(&position, layout->small_data_home, RUN_HALF);

  position = end_of(after_best_slot(layout, rate_as_ram).group);
  for (EACH(section, layout->sections))
    if (needs_place(*section, RUN_HALF))
      place_half(&position, *section, RUN_HALF);
}

static void mark_alternatives(const struct group *group)
{
  /* A bit for each open overlay, set from its second branch on. */
  unsigned in_later_branch = 0;
  for (EACH(slot, group->slots))
    if (slot->kind == START_OVERLAY)
      in_later_branch <<= 1;
    else if (slot->kind == START_BRANCH)
      in_later_branch |= 1;
    else if (slot->kind == START_OVERLAY_END)
      in_later_branch >>= 1;
    else if (slot->half == RUN_HALF)
      slot->section->is_alternative = in_later_branch != 0;
}

static bool has_rom_half(const struct group *group)
{
  for (EACH(slot, group->slots))
    if (slot->half == ROM_HALF)
      return true;
  return false;
}

/* ld needs a section's load address when it comes to the section. */
static void put_rom_halves_first(struct layout *layout)
{
  __typeof__(layout->groups) sorted = {0};
  for (int pass = 0; pass < 2; pass++)
    for (EACH(group, layout->groups))
      if (has_rom_half(group) == (pass == 0))
        APPEND(sorted, *group);
  layout->groups = sorted;

  struct table seen = {0};
  for (EACH(group, layout->groups))
    for (EACH(slot, group->slots)) {
      struct section *section = slot->section;
      if (slot->half == ROM_HALF)
        table_put(&seen, section->name, section);
      else if (section && section->ram_name && !table_get(&seen, section->name))
        report_error("-start: %s is among ROM sections and ahead of its own, %s; give the RAM "
                     "sections a group of their own",
                     section->ram_name, section->name);
    }
}

void place_sections(struct layout *layout)
{
  /* As with rlink, other sections follow the absolute ones only where there is no -start. */
  bool has_start = layout->options->start.count;
  (has_start ? place_listed_sections : place_absolute_sections)(layout);
  if (!layout->groups.count)
    APPEND(layout->groups, (struct group){0});
  place_other_sections(layout);
  if (has_start)
    place_absolute_sections(layout);
  for (EACH(group, layout->groups))
    mark_alternatives(group);
  put_rom_halves_first(layout);
  space_sections(layout);
  plan_optimization(layout);
}
