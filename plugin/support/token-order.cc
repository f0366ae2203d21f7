/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A token from a macro has a virtual location, which says only which expansion it belongs to. So
   both tokens are followed outwards, to where their macros were used, until they meet in one
   expansion or both stand in a file. Locations in files rise with the text, but lose their columns
   on very long lines; the last tests are for that. */
#include "support/token-order.h"

static const line_map_macro *expansion_of(location_t where)
{
  if (!linemap_location_from_macro_expansion_p(line_table, where))
    return NULL;
  return linemap_check_macro(linemap_lookup(line_table, where));
}

/* linemap_compare_locations would do, but it aborts on a line that has lost its columns. */
int compare_positions(location_t a, location_t b)
{
  a = get_pure_location(a);
  b = get_pure_location(b);
  const line_map_macro *outer_a = NULL, *outer_b = NULL;
  for (;;) {
    const line_map_macro *map_a = expansion_of(a), *map_b = expansion_of(b);
    if (map_a && map_a == map_b)
      return a <= b ? -1 : 1;
    /* Step out of the newer expansion. Macro locations are handed out downwards. */
    if (map_a && (!map_b || a < b))
      a = get_pure_location(expansion_point(outer_a = map_a));
    else if (map_b)
      b = get_pure_location(expansion_point(outer_b = map_b));
    else
      break;
  }
  if (a < RESERVED_LOCATION_COUNT || b < RESERVED_LOCATION_COUNT)
    return 0;

  const line_map_ordinary *map_a = linemap_check_ordinary(linemap_lookup(line_table, a));
  const line_map_ordinary *map_b = linemap_check_ordinary(linemap_lookup(line_table, b));
  bool column_a = SOURCE_COLUMN(map_a, a), column_b = SOURCE_COLUMN(map_b, b);
  if (column_a && column_b && a == b)
    return cpp_get_options(parse_in)->track_macro_expansion ? -1 : 0;
  if ((column_a && column_b) || SOURCE_LINE(map_a, a) != SOURCE_LINE(map_b, b) ||
      LINEMAP_FILE(map_a) != LINEMAP_FILE(map_b) ||
      linemap_included_from(map_a) != linemap_included_from(map_b))
    return a < b ? -1 : 1;

  /* One long line. What has no column stands further right than what has one. */
  if (column_a != column_b)
    return column_a ? -1 : 1;
  if (outer_a && outer_b)
    return MAP_START_LOCATION(outer_a) > MAP_START_LOCATION(outer_b) ? -1 : 1;
  return 0;
}
