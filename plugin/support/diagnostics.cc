/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/diagnostics.h"

static void report(bool is_error, location_t where, const ccrh_problem *problem,
                   location_t suggest_at)
{
  rich_location place(line_table, where);
  if (problem->suggestion && suggest_at != UNKNOWN_LOCATION)
    place.add_fixit_replace(get_range_from_loc(line_table, suggest_at), problem->suggestion);
  const char(*words)[CCRH_PROBLEM_WORD_SIZE] = problem->words;
  if (is_error)
    error_at(&place, problem->format, words[0], words[1], words[2]);
  else
    warning_at(&place, OPT_Wpragmas, problem->format, words[0], words[1], words[2]);
}

void report_error(location_t where, const ccrh_problem *problem, location_t suggest_at)
{
  report(true, where, problem, suggest_at);
}

void report_warning(location_t where, const ccrh_problem *problem, location_t suggest_at)
{
  report(false, where, problem, suggest_at);
}
