/* SPDX-License-Identifier: GPL-3.0-or-later */
/* ld cannot put a computed address into a message, so these name the limits only. */
#include "link/script/assertions.h"

#include "link/layout/bases.h"
#include "link/script/quoting.h"

#include <stdlib.h>

const char *group_end_symbol(const struct layout *layout, const struct group *group)
{
  return format_text("__ccrh.group.%td.end", group - layout->groups.items + 1);
}

static void assert_that(FILE *out, const char *condition, const char *message)
{
  fprintf(out, "ASSERT(%s,\n  %s)\n", condition, script_string(message));
}

static const char *address_of(const struct slot *slot)
{
  return format_text(slot->half == ROM_HALF ? "LOADADDR(%s)" : "ABSOLUTE(ADDR(%s))",
                     script_name(output_name(slot->section)));
}

static void assert_in_range(FILE *out, const range_list *ranges, const struct slot *slot)
{
  const char *start = address_of(slot), *name = script_name(output_name(slot->section));
  word_list limits = {0};
  fprintf(out, "ASSERT(SIZEOF(%s) == 0", name);
  for (EACH(range, *ranges)) {
    if (!suits_memory(slot, range->type))
      continue;
    fprintf(out, " ||\n  (%s >= 0x%x && %s + SIZEOF(%s) - 1 <= 0x%x)", start, range->first, start,
            name, last_contiguous_address(ranges, range));
    APPEND(limits,
           format_text("%s=%x-%x", memory_type_names[range->type], range->first, range->last));
  }
  fprintf(out, ",\n  %s)\n",
          script_string(format_text("%s does not fit in the -cpu ranges that suit it: %s",
                                    half_name(slot->section, slot->half),
                                    limits.count ? join_words(&limits) : "none")));
}

static void assert_in_reach(FILE *out, const struct slot *slot)
{
  const struct ccrh_attribute *attribute = slot->section->parts.attribute;
  const char *name = script_name(output_name(slot->section));
  const char *base = base_symbols[attribute->base].rlink;
  struct reach reach = reach_of(attribute->bits);
  assert_that(out,
              format_text("SIZEOF(%s) == 0 ||\n  ((%s - ABSOLUTE(%s) + 0x%x) & 0xffffffff) + "
                          "SIZEOF(%s) <= 0x%x",
                          name, address_of(slot), base ? base : "0", -reach.lowest, name,
                          reach.size),
              format_text("%s is out of the reach of %s from %s", output_name(slot->section),
                          attribute->name, base ? base : "address 0"));
}

static int by_address(const void *a, const void *b)
{
  const struct group *const *first = a, *const *second = b;
  return ((*first)->address > (*second)->address) - ((*first)->address < (*second)->address);
}

static const char *first_name(const struct group *group)
{
  for (EACH(slot, group->slots))
    if (slot->section)
      return half_name(slot->section, slot->half);
  return "nothing";
}

/* ld stops looking for overlaps in RAM as soon as two sections start at one address. So the script
   walks the groups upward, with the highest end so far in __ccrh.top. */
static void assert_no_overlap(FILE *out, const struct layout *layout)
{
  VECTOR(const struct group *) groups = {0};
  for (EACH(group, layout->groups))
    APPEND(groups, group);
  if (groups.count < 2)
    return;
  qsort(groups.items, groups.count, sizeof(const struct group *), by_address);
  fputs("__ccrh.top = 0;\n", out);
  for (EACH(item, groups)) {
    const struct group *group = *item;
    const char *end = group_end_symbol(layout, group);
    if (item != groups.items)
      assert_that(
          out, format_text("%s == 0x%x || __ccrh.top <= 0x%x", end, group->address, group->address),
          format_text("the group of %s at 0x%08x overlaps one below it, such as that of "
                      "%s at 0x%08x",
                      first_name(group), group->address, first_name(item[-1]), item[-1]->address));
    fprintf(out, "__ccrh.top = %s == 0x%x ? __ccrh.top : MAX(__ccrh.top, %s);\n", end,
            group->address, end);
  }
}

void write_assertions(FILE *out, const struct layout *layout)
{
  fputs("\n/* Checks. */\n", out);
  assert_no_overlap(out, layout);
  for (EACH(group, layout->groups))
    for (EACH(slot, group->slots)) {
      if (!slot->section || !slot->section->may_have_bytes)
        continue;
      if (layout->options->cpu.count)
        assert_in_range(out, &layout->options->cpu, slot);
      if (slot->half == RUN_HALF && has_limited_reach(slot->section))
        assert_in_reach(out, slot);
    }
}
