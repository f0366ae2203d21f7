/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/text.h"

#include <ctype.h>
#include <string.h>

struct ccrh_span ccrh_span_of(const char *text)
{
  return (struct ccrh_span){text, strlen(text)};
}

bool ccrh_span_is(struct ccrh_span span, const char *text)
{
  size_t i = 0;
  while (i < span.length && text[i] && text[i] == span.start[i])
    i++;
  return span.start && i == span.length && !text[i];
}

struct ccrh_span ccrh_span_cut(struct ccrh_span *rest, char separator)
{
  struct ccrh_span head = *rest;
  const char *found = memchr(rest->start, separator, rest->length);
  if (!found) {
    *rest = (struct ccrh_span){NULL, 0};
    return head;
  }
  head.length = (size_t)(found - head.start);
  *rest = (struct ccrh_span){found + 1, rest->length - head.length - 1};
  return head;
}

struct ccrh_span ccrh_span_trim(struct ccrh_span span)
{
  while (span.length && isspace((unsigned char)span.start[span.length - 1]))
    span.length--;
  while (span.length && isspace((unsigned char)*span.start))
    span = (struct ccrh_span){span.start + 1, span.length - 1};
  return span;
}
