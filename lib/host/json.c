/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "host/json.h"

#include <stdlib.h>

void put_json_string(FILE *out, const char *text)
{
  fputc('"', out);
  for (int length; *text; text += length < 0 ? 1 : length) {
    length = mblen(text, MB_CUR_MAX);
    if (length < 0)
      fputs("\\ufffd", out);
    else if (*text == '"' || *text == '\\' || (unsigned char)*text < ' ')
      fprintf(out, "\\u%04x", *text);
    else
      fwrite(text, 1, (size_t)length, out);
  }
  fputc('"', out);
}
