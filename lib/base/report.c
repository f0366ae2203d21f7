/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/report.h"

#include <stdarg.h>
#include <stdlib.h>

enum { LONGEST_MESSAGE = 4096 };

struct reporter reporter = {.tool = "ccrh"};

static void report(const char *severity, const char *format, va_list arguments)
{
  FILE *stream = reporter.stream ? reporter.stream : stderr;
  if (reporter.errors > MOST_ERRORS)
    return;
  char text[LONGEST_MESSAGE];
  bool is_cut = vsnprintf(text, sizeof text, format, arguments) >= LONGEST_MESSAGE;
  fprintf(stream, "%s: %s%s%s: %s%s\n", reporter.tool, reporter.place ? reporter.place : "",
          reporter.place ? ": " : "", severity,
          reporter.errors == MOST_ERRORS ? "too many errors; the rest are not shown" : text,
          is_cut ? "..." : "");
}

#define REPORT(severity)                                                                           \
  va_list arguments;                                                                               \
  va_start(arguments, format);                                                                     \
  report(severity, format, arguments);                                                             \
  va_end(arguments)

bool report_error(const char *format, ...)
{
  REPORT("error");
  reporter.errors++;
  return false;
}

void report_warning(const char *format, ...)
{
  REPORT("warning");
}

void report_note(const char *format, ...)
{
  REPORT("note");
}

void report_fatal(const char *format, ...)
{
  REPORT("error");
  exit(EXIT_FAILURE);
}

void stop_after_errors(void)
{
  if (reporter.errors)
    exit(EXIT_FAILURE);
}
