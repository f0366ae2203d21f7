/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/diagnostic.h"

#include <stdio.h>
#include <string.h>

static struct ccrh_sink *current_sink;

void ccrh_use_sink(struct ccrh_sink *sink)
{
  current_sink = sink;
}

unsigned ccrh_error_count(void)
{
  return current_sink->errors;
}

static void show_origins(const struct ccrh_origin *origin)
{
  for (; origin; origin = origin->location.origin) {
    struct ccrh_diagnostic note = {.severity = CCRH_SEVERITY_NOTE,
                                   .location = origin->location,
                                   .format = origin->macro ? "in expansion of macro %qs"
                                                           : "in the file included here",
                                   .words = {origin->macro}};
    current_sink->show(current_sink, &note);
  }
}

static bool send_to_sink(const struct ccrh_diagnostic *diagnostic)
{
  bool is_shown = current_sink->show(current_sink, diagnostic);
  current_sink->errors += diagnostic->severity == CCRH_SEVERITY_ERROR;
  if (is_shown)
    show_origins(diagnostic->location.origin);
  return is_shown;
}

bool ccrh_report(enum ccrh_severity severity, struct ccrh_location location,
                 const struct ccrh_problem *problem)
{
  return send_to_sink(
      &(struct ccrh_diagnostic){.severity = severity,
                                .location = location,
                                .format = problem->format,
                                .words = {problem->words[0], problem->words[1], problem->words[2]},
                                .replacement = location.is_exact ? problem->suggestion : NULL});
}

bool ccrh_report_text(enum ccrh_severity severity, struct ccrh_location location, const char *text)
{
  return send_to_sink(&(struct ccrh_diagnostic){
      .severity = severity, .location = location, .format = "%s", .words = {text}});
}

/* Writes the directive or the run of plain text at FORMAT, and moves FORMAT and WORD past it. */
static int render_piece(const char **format, const char *const **word, char *text, size_t size)
{
  const char *piece = *format;
  if (*piece != '%') {
    *format += strcspn(piece, "%");
    return snprintf(text, size, "%.*s", (int)(*format - piece), piece);
  }
  *format += piece[1] == 'q' ? strlen("%qs") : strlen("%s");
  if (piece[1] == '<' || piece[1] == '>')
    return snprintf(text, size, "'");
  return snprintf(text, size, piece[1] == 'q' ? "'%s'" : "%s", *(*word)++);
}

bool ccrh_render_message(const struct ccrh_diagnostic *diagnostic, char *text, size_t size)
{
  const char *format = diagnostic->format, *const *word = diagnostic->words;
  size_t length = 0;
  *text = '\0';
  while (*format && length < size)
    length += (size_t)render_piece(&format, &word, text + length, size - length);
  return length < size;
}
