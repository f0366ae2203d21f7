/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/wildcard.h"

#include <string.h>

bool has_wildcard(const char *pattern)
{
  return strpbrk(pattern, "*?") != NULL;
}

size_t count_stars(const char *pattern)
{
  size_t count = 0;
  for (; *pattern; pattern++)
    count += *pattern == '*';
  return count;
}

/* A star first matches nothing. At a mismatch the latest star takes one more character and matching
   resumes after it, so the time is at most quadratic. CAPTURES, which may be null, gets what each
   star matched. */
static bool match(const char *pattern, const char *name, struct ccrh_span *captures)
{
  const char *after_star = NULL;
  struct ccrh_span starred = {0};
  size_t stars = 0;
  while (*name || *pattern) {
    if (*pattern == '*') {
      after_star = ++pattern;
      starred = (struct ccrh_span){name, 0};
      stars++;
    } else if (*name && (*pattern == '?' || *pattern == *name)) {
      pattern++;
      name++;
      continue;
    } else if (after_star && *name) {
      pattern = after_star;
      name = starred.start + ++starred.length;
    } else {
      return false;
    }
    if (captures)
      captures[stars - 1] = starred;
  }
  return true;
}

bool wildcard_matches(const char *pattern, const char *name)
{
  return match(pattern, name, NULL);
}

bool any_wildcard_matches(const word_list *patterns, const char *name)
{
  for (EACH(pattern, *patterns))
    if (wildcard_matches(*pattern, name))
      return true;
  return false;
}

const char *wildcard_rename(const char *pattern, const char *name, const char *replacement)
{
  if (!wildcard_matches(pattern, name))
    return NULL;
  struct ccrh_span *capture = allocate(count_stars(pattern) * sizeof *capture);
  match(pattern, name, capture);
  char *result = allocate(strlen(name) + strlen(replacement) + 1), *end = result;
  for (; *replacement; replacement++) {
    struct ccrh_span piece = *replacement == '*' ? *capture++ : (struct ccrh_span){replacement, 1};
    memcpy(end, piece.start, piece.length);
    end += piece.length;
  }
  return result;
}
