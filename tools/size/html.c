/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "size/html.h"

#include "base/memory.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

void put_html_text(FILE *out, const char *text)
{
  for (int length; *text; text += length < 0 ? 1 : length) {
    length = mblen(text, MB_CUR_MAX);
    if (length < 0 || (unsigned char)*text < ' ')
      fputs("&#xfffd;", out);
    else if (strchr("&<>\"'", *text))
      fprintf(out, "&#%d;", *text);
    else
      fwrite(text, 1, (size_t)length, out);
  }
}

const char *grouped_digits(uint64_t number)
{
  if (number < 1000)
    return format_text("%" PRIu64, number);
  return format_text("%s,%03" PRIu64, grouped_digits(number / 1000), number % 1000);
}

const char *extent_text(uint64_t start, uint64_t end)
{
  return format_text("%08" PRIx64 "&ndash;%08" PRIx64, start, end - 1);
}

double percent_of(uint64_t part, uint64_t whole)
{
  return whole ? 100.0 * (double)(part < whole ? part : whole) / (double)whole : 0;
}
