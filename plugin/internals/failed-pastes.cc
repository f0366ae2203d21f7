/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "internals/failed-pastes.h"

static decltype(cpp_callbacks::diagnostic) previous_diagnostic;

static bool filter(cpp_reader *reader, cpp_diagnostic_level level, cpp_warning_reason reason,
                   rich_location *where, const char *format, va_list *values)
{
  if (level == CPP_DL_ERROR && strstr(format, "does not give a valid preprocessing token"))
    return false;
  return previous_diagnostic(reader, level, reason, where, format, values);
}

void allow_failed_pastes()
{
  WRAP_HOOK(cpp_get_callbacks(parse_in)->diagnostic, previous_diagnostic, filter);
}
