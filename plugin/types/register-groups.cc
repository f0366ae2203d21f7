/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "types/register-groups.h"

#include "preprocess/pragma-reader.h"

struct register_group {
  ccrh_address_range range;
  location_t location;
};

static vec<register_group> groups; /* by address */

static void read_group(const pragma_line *pragma)
{
  ccrh_address_range range;
  ccrh_problem problem;
  if (!ccrh_parse_register_group_pragma(pragma->text, &range, &problem))
    return pragma_error(pragma, &problem);
  const register_group *next =
      std::partition_point(groups.begin(), groups.end(), [range](const register_group &group) {
        return group.range.last < range.first;
      });
  if (next == groups.end() || next->range.first > range.last)
    return groups.safe_insert(next - groups.begin(), {range, pragma->location});
  auto_diagnostic_group group;
  error_at(pragma->location, "this register group overlaps an earlier one");
  inform(next->location, "the earlier group is here");
}

void watch_register_group_pragmas()
{
  handle_pragma("register_group", read_group);
}
