/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "internals/lone-quotes.h"

static decltype(cpp_callbacks::diagnostic) previous_diagnostic;
static bool are_allowed;

static bool filter(cpp_reader *reader, cpp_diagnostic_level level, cpp_warning_reason reason,
                   rich_location *where, const char *format, va_list *values)
{
  if (are_allowed && level == CPP_DL_PEDWARN && strstr(format, "missing terminating"))
    return false;
  return previous_diagnostic(reader, level, reason, where, format, values);
}

void allow_lone_quotes(bool is_allowed)
{
  if (!previous_diagnostic)
    WRAP_HOOK(cpp_get_callbacks(parse_in)->diagnostic, previous_diagnostic, filter);
  are_allowed = is_allowed;
}
