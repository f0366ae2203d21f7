/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "preprocess/intrinsics.h"

#include "support/compilation.h"

/* The plugin carries the header, so that it works wherever it is copied to. */
extern "C" __attribute__((visibility("hidden"))) const char ccrh_builtin_header[];
asm(".pushsection .rodata\n"
    "ccrh_builtin_header:\n"
    "\t.incbin \"include/builtin.h\"\n"
    "\t.byte 0\n"
    "\t.popsection");

void define_intrinsics()
{
  /* The lexer writes into its buffer, and reads a whole vector at a time. */
  enum { LEXER_PADDING = 64 };
  size_t length = strlen(ccrh_builtin_header);
  unsigned char *text = XCNEWVEC(unsigned char, length + LEXER_PADDING);
  memcpy(text, ccrh_builtin_header, length + 1);
  text[length] = '\n';

  const char *outer_name = LINEMAPS_LAST_ORDINARY_MAP(line_table)->to_file;
  cpp_stop_forcing_token_locations(parse_in);
  linemap_add(line_table, LC_RENAME, true, "<builtin.h>", 0);
  linemap_line_start(line_table, 0, 100);
  cpp_push_buffer(parse_in, text, length, false);
  cpp_scan_nooutput(parse_in);
  linemap_add(line_table, LC_RENAME, false, outer_name, 0);
  linemap_line_start(line_table, 0, 1);
  free(text);
}
