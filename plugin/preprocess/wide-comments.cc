/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "preprocess/wide-comments.h"

#include "support/compilation.h"

static void (*previous_comment)(cpp_reader *, location_t, const unsigned char *, size_t);

static bool ends_in_wide_backslash(char_span line)
{
  size_t end = line.length();
  while (end && ISSPACE(line[end - 1]))
    end--;
  return end >= 2 && line[end - 1] == '\\' && (line[end - 2] & 0x80);
}

static bool holds_code(char_span line)
{
  size_t start = 0;
  while (start < line.length() && ISSPACE(line[start]))
    start++;
  return start < line.length() && line[start] != '/';
}

static void check_comment(cpp_reader *reader, location_t where, const unsigned char *text,
                          size_t length)
{
  if (previous_comment)
    previous_comment(reader, where, text, length);
  if (text[1] != '/' || line_table->highest_line <= get_pure_location(where))
    return;
  expanded_location start = expand_location(where);
  for (int line = start.line; line < LOCATION_LINE(line_table->highest_line); line++)
    if (ends_in_wide_backslash(source_line(start.file, line)) &&
        holds_code(source_line(start.file, line + 1)))
      error_at(where,
               "this comment hides line %d, because it ends in a byte that is a backslash; if the "
               "file is in Shift-JIS, add %<-finput-charset=CP932%>",
               line + 1);
}

void watch_wide_comments()
{
  WRAP_HOOK(cpp_get_callbacks(parse_in)->comment, previous_comment, check_comment);
}
