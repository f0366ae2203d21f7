/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/map/list_file.h"

#include "base/version.h"
#include "host/console.h"
#include "host/output_files.h"

#include <stdlib.h>

static word_list spelled_options;
static const char *promised_path;

void put_title(FILE *out, const char *title)
{
  fprintf(out, "\n*** %s ***\n", title);
}

static void put_lines(FILE *out, const char *title, const word_list *lines)
{
  put_title(out, title);
  fputs(lines->count ? "\n" : "", out);
  for (EACH(line, *lines))
    fprintf(out, "%s\n", *line);
}

/* There is no date, so that the same link gives the same text. */
static void put_heading(FILE *out)
{
  fputs("ccrh-link " CCRH_VERSION " of ccrh-gcc\n", out);
  put_lines(out, "Options", &spelled_options);
  put_lines(out, "Error information", shown_problems());
}

static void leave_messages(void)
{
  FILE *out = ccrh_error_count() && promised_path ? fopen(promised_path, "w") : NULL;
  if (out) {
    put_heading(out);
    fclose(out);
  }
}

void promise_list_file(const struct link_options *options, const char *path)
{
  spelled_options = options->spelled;
  promised_path = path;
  atexit(leave_messages);
}

FILE *start_list_file(void)
{
  FILE *out = create_file(promised_path);
  put_heading(out);
  return out;
}

void finish_list_file(FILE *out)
{
  close_file(out, promised_path);
}
