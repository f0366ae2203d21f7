/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/report.h"

#include "base/memory.h"
#include "base/table.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct ccrh_location report_location;

static struct table *given_warnings;

void give_each_warning_once(void)
{
  given_warnings = allocate(sizeof *given_warnings);
}

/* How far each warning has been raised or lowered. */
static signed char severity_steps[LAST_WARNING_NUMBER + 1];

void regrade_warnings(unsigned first, unsigned last, enum ccrh_severity severity)
{
  memset(severity_steps + first, (int)severity - CCRH_SEVERITY_WARNING, last - first + 1);
}

enum ccrh_severity warning_severity(unsigned number)
{
  return (enum ccrh_severity)(CCRH_SEVERITY_WARNING + severity_steps[number]);
}

/* Allocates nothing for an error, since it also has to say that memory has run out. */
static void report(enum ccrh_severity severity, const char *format, va_list arguments)
{
  char text[LONGEST_MESSAGE + sizeof "..."];
  if (vsnprintf(text, LONGEST_MESSAGE, format, arguments) >= LONGEST_MESSAGE)
    memcpy(text + LONGEST_MESSAGE - 1, "...", sizeof "...");
  if (severity <= CCRH_SEVERITY_WARNING && given_warnings) {
    if (table_get(given_warnings, text))
      return;
    table_put(given_warnings, copy_text(text), given_warnings);
  }
  ccrh_report_text(severity, report_location, text);
}

#define REPORT(severity)                                                                           \
  va_list arguments;                                                                               \
  va_start(arguments, format);                                                                     \
  report(severity, format, arguments);                                                             \
  va_end(arguments)

bool report_error(const char *format, ...)
{
  REPORT(CCRH_SEVERITY_ERROR);
  return false;
}

void report_warning(const char *format, ...)
{
  REPORT(warning_severity(0));
}

void report_numbered_warning(unsigned number, const char *format, ...)
{
  REPORT(warning_severity(number));
}

void report_note(const char *format, ...)
{
  REPORT(CCRH_SEVERITY_NOTE);
}

void report_fatal(const char *format, ...)
{
  REPORT(CCRH_SEVERITY_FATAL);
  abort(); /* the sink was not to return */
}
