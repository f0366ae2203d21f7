/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ccrh/memory_map.h"

#include "base/numbers.h"
#include "base/report.h"

#include <string.h>
#include <strings.h>

const char *const memory_type_names[MEMORY_TYPES] = {"ROM", "RAM", "FIX"};

static bool names_type(const char *word, enum memory_type type)
{
  size_t shortest = type == MEMORY_FIX ? 3 : 2;
  return strlen(word) >= shortest && strncasecmp(word, memory_type_names[type], strlen(word)) == 0;
}

/* What the FIX ranges leave of RANGE, which is not one of them. */
static void add_outside_fixed(range_list *ranges, struct range range)
{
  for (EACH(item, *ranges)) {
    struct range fixed = *item;
    if (fixed.type != MEMORY_FIX || fixed.last < range.first || range.last < fixed.first)
      continue;
    if (range.first < fixed.first)
      add_outside_fixed(ranges, (struct range){range.type, range.first, fixed.first - 1});
    if (fixed.last < range.last)
      add_outside_fixed(ranges, (struct range){range.type, fixed.last + 1, range.last});
    return;
  }
  APPEND(*ranges, range);
}

/* FIX wins where it overlaps ROM or RAM, whichever was given first. */
static void add_range(range_list *ranges, struct range range)
{
  APPEND(*ranges, range);
  range_list result = {0};
  for (EACH(other, *ranges))
    if (other->type == MEMORY_FIX)
      APPEND(result, *other);
  size_t fixed_count = result.count;
  for (EACH(other, *ranges))
    if (other->type == MEMORY_FIX)
      APPEND(result, *other);
    else
      add_outside_fixed(&result, *other);
  /* The first ones were there only to cut the others. */
  ranges->count = 0;
  for (size_t i = fixed_count; i < result.count; i++)
    APPEND(*ranges, result.items[i]);
}

static bool parse_range(struct ccrh_span text, struct range *range)
{
  const char *type = copy_span(ccrh_span_trim(ccrh_span_cut(&text, '=')));
  if (!text.start)
    return false;
  for (range->type = 0; !names_type(type, range->type);)
    if (++range->type == MEMORY_TYPES)
      return false;
  struct ccrh_span first = ccrh_span_cut(&text, '-');
  return text.start && parse_hexadecimal(first, &range->first) &&
         parse_hexadecimal(text, &range->last) && range->first <= range->last;
}

bool parse_ranges(const char *text, range_list *ranges)
{
  for (struct ccrh_span rest = ccrh_span_of(text); rest.start;) {
    const char *item = copy_span(ccrh_span_cut(&rest, ','));
    struct range range;
    if (!parse_range(ccrh_span_of(item), &range))
      return report_error("-cpu: '%s' is not ROM=FIRST-LAST or RAM=FIRST-LAST, with rising "
                          "hexadecimal addresses",
                          item);
    if (ranges->count >= MOST_RANGES)
      return report_error("-cpu: more than %d ranges", MOST_RANGES);
    for (EACH(other, *ranges))
      if (range.first <= other->last && other->first <= range.last &&
          (range.type == MEMORY_FIX) == (other->type == MEMORY_FIX))
        return report_error("-cpu: '%s' overlaps %s=%x-%x", item, memory_type_names[other->type],
                            other->first, other->last);
    add_range(ranges, range);
  }
  return true;
}

const struct range *range_holding(const range_list *ranges, uint64_t address)
{
  for (EACH(range, *ranges))
    if (range->first <= address && address <= range->last)
      return range;
  return NULL;
}

uint32_t last_contiguous_address(const range_list *ranges, const struct range *range)
{
  for (;;) {
    const struct range *next = range_holding(ranges, range->last + UINT64_C(1));
    if (!next || next->type != range->type)
      return range->last;
    range = next;
  }
}
