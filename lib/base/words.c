/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/words.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool same_text(const char *a, const char *b)
{
  return strcmp(a, b) == 0;
}

bool starts_with(const char *text, const char *prefix)
{
  return strncmp(text, prefix, strlen(prefix)) == 0;
}

struct ccrh_span trim_span(struct ccrh_span span)
{
  while (span.length && isspace((unsigned char)span.start[span.length - 1]))
    span.length--;
  while (span.length && isspace((unsigned char)*span.start))
    span = (struct ccrh_span){span.start + 1, span.length - 1};
  return span;
}

bool parse_hexadecimal(struct ccrh_span text, uint32_t *value)
{
  char *digits = copy_span(trim_span(text)), *end;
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

const char *join_words(const word_list *words)
{
  size_t size = 1;
  for (EACH(word, *words))
    size += strlen(*word) + 2;
  char *text = allocate(size), *end = text;
  for (EACH(word, *words))
    end += sprintf(end, "%s%s", word == words->items ? "" : ", ", *word);
  return text;
}

const char *lower_case(const char *text)
{
  char *copy = copy_text(text);
  for (char *letter = copy; *letter; letter++)
    *letter = (char)tolower((unsigned char)*letter);
  return copy;
}
