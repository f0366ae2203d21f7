/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "internals/injected-header.h"

void read_injected_header(const char *name, const char *source)
{
  /* The lexer writes into its buffer, and reads a whole vector at a time. */
  enum { LEXER_PADDING = 64 };
  size_t length = strlen(source);
  unsigned char *text = XCNEWVEC(unsigned char, length + LEXER_PADDING);
  memcpy(text, source, length + 1);
  text[length] = '\n';

  const char *outer_name = LINEMAPS_LAST_ORDINARY_MAP(line_table)->to_file;
  cpp_stop_forcing_token_locations(parse_in);
  linemap_add(line_table, LC_RENAME, true, name, 0);
  linemap_line_start(line_table, 0, 100);
  cpp_push_buffer(parse_in, text, length, false);
  cpp_scan_nooutput(parse_in);
  linemap_add(line_table, LC_RENAME, false, outer_name, 0);
  linemap_line_start(line_table, 0, 1);
  free(text);
}
