/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/diagnostics.h"

extern "C" {
#include "base/diagnostic.h"
}

static bool show(const ccrh_sink *, const ccrh_diagnostic *diagnostic)
{
  location_t where = diagnostic->location.handle;
  rich_location place(line_table, where);
  if (diagnostic->replacement)
    place.add_fixit_replace(get_range_from_loc(line_table, where), diagnostic->replacement);
  const char *format = diagnostic->format, *const *words = diagnostic->words;
  switch (diagnostic->severity) {
  case CCRH_SEVERITY_NOTE:
    inform(&place, format, words[0], words[1], words[2]);
    break;
  case CCRH_SEVERITY_WARNING:
    return warning_at(&place, OPT_Wpragmas, format, words[0], words[1], words[2]);
  case CCRH_SEVERITY_ERROR:
    error_at(&place, format, words[0], words[1], words[2]);
    break;
  case CCRH_SEVERITY_FATAL:
    fatal_error(where, format, words[0], words[1], words[2]);
  }
  return true;
}

void send_library_messages_to_gcc()
{
  static ccrh_sink sink = {show, 0};
  ccrh_use_sink(&sink);
}

static void report(ccrh_severity severity, location_t where, const ccrh_problem *problem,
                   bool is_exact)
{
  ccrh_location location = {};
  location.handle = where;
  location.is_exact = is_exact && where != UNKNOWN_LOCATION;
  ccrh_report(severity, location, problem);
}

void report_error(location_t where, const ccrh_problem *problem, bool is_exact)
{
  report(CCRH_SEVERITY_ERROR, where, problem, is_exact);
}

void report_warning(location_t where, const ccrh_problem *problem, bool is_exact)
{
  report(CCRH_SEVERITY_WARNING, where, problem, is_exact);
}
