/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/statements.h"

gimple_seq lower_statements(tree statements, location_t where)
{
  gimple_seq lowered = NULL;
  location_t outer_location = input_location;
  input_location = where;
  push_gimplify_context();
  gimplify_and_add(statements, &lowered);
  pop_gimplify_context(NULL);
  input_location = outer_location;
  annotate_all_with_location(lowered, where);
  return lowered;
}
