/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The tools' diagnostics: "TOOL: [PLACE: ]error: TEXT". */
#ifndef CCRH_BASE_REPORT_H
#define CCRH_BASE_REPORT_H

#include "base/memory.h"

#include <stdio.h>

/* Later ones are counted, but not shown. */
enum { MOST_ERRORS = 100 };

struct reporter {
  const char *tool;
  const char *place; /* such as FILE:LINE, or null */
  FILE *stream;      /* null for stderr */
  unsigned errors;
};

extern struct reporter reporter;

/* Returns false. */
bool report_error(const char *format, ...) PRINTF_LIKE(1);
void report_warning(const char *format, ...) PRINTF_LIKE(1);
void report_note(const char *format, ...) PRINTF_LIKE(1);
_Noreturn void report_fatal(const char *format, ...) PRINTF_LIKE(1);

/* Exits if an error has been reported. */
void stop_after_errors(void);

#endif
