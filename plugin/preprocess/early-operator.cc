/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "preprocess/early-operator.h"

#include "support/token-order.h"

static location_t latest_operator;
static void (*previous_used)(cpp_reader *, location_t, cpp_hashnode *);

void note_pragma_operator(location_t where)
{
  latest_operator = where;
}

/* libcpp calls this once a macro's arguments are expanded. An operator that stands after the
   macro's name and has run by then was in one of them. */
static void macro_used(cpp_reader *reader, location_t where, cpp_hashnode *macro)
{
  if (previous_used)
    previous_used(reader, where, macro);
  if (!latest_operator || !cpp_user_macro_p(macro) || !cpp_fun_like_macro_p(macro))
    return;
  int order = compare_positions(where, latest_operator);
  if (order > 0)
    return;
  error_at(latest_operator,
           order < 0 ? "GCC %d carries out a %<_Pragma%> in an argument of macro %qs too early; "
                       "move it out of the argument, or use GCC 12 or later"
                     : "GCC %d cannot tell whether this %<_Pragma%> is in an argument of macro "
                       "%qs; give it a line of its own",
           BUILDING_GCC_MAJOR, (const char *)NODE_NAME(macro));
  latest_operator = UNKNOWN_LOCATION;
}

void watch_for_early_operators(cpp_reader *reader)
{
  if (!GCC_RUNS_OPERATOR_EARLY)
    return;
  /* Positions within an expansion need it. */
  cpp_get_options(reader)->track_macro_expansion = 2;
  WRAP_HOOK(cpp_get_callbacks(reader)->used, previous_used, macro_used);
}
