/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The one way out of the library for errors, warnings and notes. A program chooses a sink before it
   calls anything else: the plugin's hands messages to GCC, and the tools' is host/console.h.

   A format is always a literal, in a notation that GCC prints as it stands and ccrh_render_message
   turns into plain text: %s is the next word, %qs is the next word in quotes, and %< and %> are
   quotes. */
#ifndef CCRH_BASE_DIAGNOSTIC_H
#define CCRH_BASE_DIAGNOSTIC_H

#include "base/problem.h"

#include <stdint.h>

enum ccrh_severity {
  CCRH_SEVERITY_NOTE, /* belongs to the message before it */
  CCRH_SEVERITY_WARNING,
  CCRH_SEVERITY_ERROR,
  CCRH_SEVERITY_FATAL /* the sink does not return */
};

/* All zero is nowhere. */
struct ccrh_location {
  const char *file;
  unsigned line, column;            /* from 1; 0 when unknown */
  uint64_t handle;                  /* the sink's own name for the place: GCC's location_t */
  bool is_exact;                    /* it covers the culprit and no more, so a fix-it can stand */
  const struct ccrh_origin *origin; /* null in the main file */
};

/* The include or the macro call through which a line was reached. */
struct ccrh_origin {
  const char *macro; /* null for an include */
  struct ccrh_location location;
};

struct ccrh_diagnostic {
  enum ccrh_severity severity;
  struct ccrh_location location;
  const char *format, *words[CCRH_PROBLEM_WORDS];
  const char *replacement; /* for the text at LOCATION, or null */
};

struct ccrh_sink {
  /* Returns whether the message was shown. */
  bool (*show)(const struct ccrh_sink *sink, const struct ccrh_diagnostic *diagnostic);
  unsigned errors; /* before the message being shown */
};

/* SINK is borrowed. */
void ccrh_use_sink(struct ccrh_sink *sink);
unsigned ccrh_error_count(void);

/* Both follow the message with a note for each origin of its location, the innermost first. They
   return whether it was shown; if not, leave out any note of your own as well. */
bool ccrh_report(enum ccrh_severity severity, struct ccrh_location location,
                 const struct ccrh_problem *problem);
bool ccrh_report_text(enum ccrh_severity severity, struct ccrh_location location, const char *text);

/* Writes the message with plain quotes. False when it had to be cut to fit in SIZE bytes. */
bool ccrh_render_message(const struct ccrh_diagnostic *diagnostic, char *text, size_t size);

#endif
