/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/numbers.h"

#include "base/memory.h"

#include <ctype.h>
#include <stdlib.h>

bool parse_hexadecimal(struct ccrh_span text, uint32_t *value)
{
  char *digits = copy_span(ccrh_span_trim(text)), *end;
  unsigned long long number = strtoull(digits, &end, 16);
  *value = (uint32_t)number;
  return isxdigit((unsigned char)*digits) && !*end && number <= UINT32_MAX;
}

bool parse_size(const char *text, uint32_t *value)
{
  char *end;
  bool is_hexadecimal = text[0] == '0' && tolower((unsigned char)text[1]) == 'x';
  unsigned long long number = strtoull(text, &end, is_hexadecimal ? 16 : 10);
  int unit = tolower((unsigned char)*end);
  unsigned shift = unit == 'k' ? 10 : unit == 'm' ? 20 : 0;
  *value = (uint32_t)(number << shift);
  return isdigit((unsigned char)*text) && !end[shift != 0] && number <= UINT32_MAX >> shift;
}
