/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ccrh/memory_map.h"

#include "base/numbers.h"
#include "base/report.h"

#include <strings.h>

const char *const memory_type_names[MEMORY_TYPES] = {"ROM", "RAM", "FIX"};

static bool parse_range(struct ccrh_span text, struct range *range)
{
  const char *type = copy_span(ccrh_span_trim(ccrh_span_cut(&text, '=')));
  if (!text.start)
    return false;
  for (range->type = 0; strcasecmp(type, memory_type_names[range->type]) != 0;)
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
    if (ranges->count == MOST_RANGES)
      return report_error("-cpu: more than %d ranges", MOST_RANGES);
    for (EACH(other, *ranges))
      if (range.first <= other->last && other->first <= range.last)
        return report_error("-cpu: '%s' overlaps %s=%x-%x", item, memory_type_names[other->type],
                            other->first, other->last);
    APPEND(*ranges, range);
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
