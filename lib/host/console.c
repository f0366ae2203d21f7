/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "host/console.h"

#include "base/report.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char *current_tool;
static FILE *current_stream, *copy_stream;
static word_list problems;

static void print_line(const struct ccrh_diagnostic *diagnostic)
{
  static const char *const severities[] = {[CCRH_SEVERITY_NOTE] = "note",
                                           [CCRH_SEVERITY_WARNING] = "warning",
                                           [CCRH_SEVERITY_ERROR] = "error",
                                           [CCRH_SEVERITY_FATAL] = "error"};
  const struct ccrh_location *location = &diagnostic->location;
  char position[32] = "", text[LONGEST_MESSAGE + sizeof "..."];
  if (location->line && location->column)
    snprintf(position, sizeof position, ":%u:%u", location->line, location->column);
  else if (location->line)
    snprintf(position, sizeof position, ":%u", location->line);
  bool is_whole = ccrh_render_message(diagnostic, text, sizeof text);
  const char *line = format_text("%s%s%s%s: %s%s", location->file ? location->file : "", position,
                                 location->file ? ": " : "", severities[diagnostic->severity], text,
                                 is_whole ? "" : "...");
  if (diagnostic->severity != CCRH_SEVERITY_NOTE)
    APPEND(problems, line);
  /* One write, so that the lines of a parallel build do not mix. */
  FILE *const streams[] = {current_stream, copy_stream};
  for (size_t i = 0; i < CCRH_COUNT(streams) && streams[i]; i++)
    fprintf(streams[i], "%s: %s\n", current_tool, line);
}

static bool show(const struct ccrh_sink *sink, const struct ccrh_diagnostic *diagnostic)
{
  bool is_error = diagnostic->severity >= CCRH_SEVERITY_ERROR;
  bool has_room = sink->errors + is_error <= MOST_ERRORS;
  if (has_room)
    print_line(diagnostic);
  else if (sink->errors == MOST_ERRORS)
    print_line(&(struct ccrh_diagnostic){.severity = CCRH_SEVERITY_ERROR,
                                         .location = diagnostic->location,
                                         .format = "too many errors; the rest are not shown"});
  if (diagnostic->severity == CCRH_SEVERITY_FATAL)
    exit(EXIT_FAILURE);
  return has_room;
}

void open_console(const char *tool, FILE *stream)
{
  static struct ccrh_sink sink;
  sink = (struct ccrh_sink){.show = show};
  problems = (word_list){0};
  current_tool = tool;
  current_stream = stream;
  ccrh_use_sink(&sink);
}

void copy_messages_to(const char *path)
{
  if (!(copy_stream = fopen(path, "w")))
    report_fatal("cannot write %s: %s", path, strerror(errno));
}

void pass_on_messages(struct ccrh_span text)
{
  fwrite(text.start, 1, text.length, current_stream);
  if (copy_stream)
    fwrite(text.start, 1, text.length, copy_stream);
}

const char *tool_name(void)
{
  return current_tool;
}

void stop_after_errors(void)
{
  if (ccrh_error_count())
    exit(EXIT_FAILURE);
}

const word_list *shown_problems(void)
{
  return &problems;
}
