/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "types/bit-order.h"

#include "preprocess/pragma-reader.h"
#include "support/diagnostics.h"
#include "support/token-order.h"
#include "types/left-bit-fields.h"

struct order_change {
  location_t location;
  ccrh_choice left;
};

static vec<order_change> changes;

static bool fills_from_left(tree field)
{
  location_t where = DECL_SOURCE_LOCATION(field);
  const order_change *next =
      std::partition_point(changes.begin(), changes.end(), [where](const order_change &change) {
        return compare_positions(change.location, where) <= 0;
      });
  if (next != changes.begin() && next[-1].left != CCRH_UNSAID)
    return next[-1].left == CCRH_YES;
  /* The C library was built without the option. */
  return ccrh_opts.bit_order_left && where > BUILTINS_LOCATION &&
         !is_written_in_system_header(where);
}

static void read_bit_order(const pragma_line *pragma)
{
  ccrh_choice left;
  ccrh_problem problem;
  if (!ccrh_parse_bit_order_pragma(pragma->text, &left, &problem))
    return pragma_error(pragma, &problem);
  changes.safe_push({pragma->location, left});
  if (left == CCRH_YES)
    start_mirroring(fills_from_left);
}

void watch_bit_order_pragmas()
{
  handle_pragma("bit_order", read_bit_order);
  if (ccrh_opts.bit_order_left)
    start_mirroring(fills_from_left);
}
