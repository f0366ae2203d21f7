/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/scanner.h"

#include <string.h>

static bool is_among(char c, const char *characters)
{
  return c && strchr(characters, c);
}

static struct ccrh_span take(struct ccrh_span *rest, size_t length)
{
  struct ccrh_span head = {rest->start, length};
  *rest = (struct ccrh_span){rest->start + length, rest->length - length};
  return head;
}

static bool is_blank(char c)
{
  return is_among(c, " \t\r\n\f\v");
}

bool ccrh_at_end(struct ccrh_span *rest)
{
  while (rest->length && is_blank(*rest->start))
    take(rest, 1);
  return rest->length == 0;
}

bool ccrh_accept(struct ccrh_span *rest, const char *punctuation)
{
  size_t length = strlen(punctuation);
  if (ccrh_at_end(rest) || rest->length < length || memcmp(rest->start, punctuation, length) != 0)
    return false;
  take(rest, length);
  return true;
}

static bool is_word_character(char c, const char *extra)
{
  return ccrh_is_identifier_character(c) || c == '$' || (unsigned char)c > 127 ||
         is_among(c, extra);
}

struct ccrh_span ccrh_scan_word(struct ccrh_span *rest, const char *extra)
{
  size_t length = 0;
  ccrh_at_end(rest);
  while (length < rest->length && is_word_character(rest->start[length], extra))
    length++;
  return take(rest, length);
}

/* Of the string that opens TEXT, with its quotes. */
static size_t string_length(struct ccrh_span text)
{
  for (size_t i = 1; i < text.length; i += text.start[i] == '\\' ? 2 : 1)
    if (text.start[i] == '"')
      return i + 1;
  return text.length;
}

struct ccrh_span ccrh_scan_field(struct ccrh_span *rest)
{
  if (!ccrh_at_end(rest) && *rest->start == '"')
    return take(rest, string_length(*rest));
  size_t length = 0;
  while (length < rest->length && rest->start[length] != '"' && !is_blank(rest->start[length]))
    length++;
  return take(rest, length);
}

static struct ccrh_span next_token(struct ccrh_span rest)
{
  struct ccrh_span word = ccrh_scan_word(&rest, "");
  return word.length || !rest.length ? word : take(&rest, 1);
}

bool ccrh_expected(struct ccrh_span rest, const char *what, struct ccrh_problem *problem)
{
  struct ccrh_span found = next_token(rest);
  return ccrh_complain(problem,
                       found.length ? "found %qs where %s should be" : "%s%s is missing at the end",
                       found, what, NULL);
}

bool ccrh_expect(struct ccrh_span *rest, const char *punctuation, struct ccrh_problem *problem)
{
  if (ccrh_accept(rest, punctuation))
    return true;
  struct ccrh_span found = next_token(*rest);
  return ccrh_complain(
      problem, found.length ? "found %qs where %qs should be" : "%s%qs is missing at the end",
      found, punctuation, NULL);
}

bool ccrh_expect_end(struct ccrh_span rest, struct ccrh_problem *problem)
{
  return ccrh_at_end(&rest) ||
         ccrh_complain(problem, "unexpected %qs at the end of the line", rest, NULL, NULL);
}

static unsigned digit_value(char c)
{
  static const char digits[] = "0123456789abcdef";
  return is_among(ccrh_lower(c), digits) ? (unsigned)(strchr(digits, ccrh_lower(c)) - digits) : 16;
}

bool ccrh_parse_number(struct ccrh_span word, uint32_t *value, struct ccrh_problem *problem)
{
  struct ccrh_span digits = word;
  while (digits.length && is_among(digits.start[digits.length - 1], "uUlL"))
    digits.length--;
  unsigned base = digits.length && digits.start[0] == '0' ? 8 : 10;
  if (base == 8 && digits.length > 2 && is_among(digits.start[1], "xXbB"))
    base = ccrh_lower(take(&digits, 2).start[1]) == 'x' ? 16 : 2;

  uint64_t sum = 0;
  size_t i = 0;
  for (; i < digits.length && digit_value(digits.start[i]) < base; i++)
    if ((sum = sum * base + digit_value(digits.start[i])) > UINT32_MAX)
      return ccrh_complain(problem, "%qs does not fit in 32 bits", word, NULL, NULL);
  if (i == 0 || i < digits.length)
    return ccrh_complain(problem, "%qs is not a number", word, NULL, NULL);
  *value = (uint32_t)sum;
  return true;
}

bool ccrh_word_is(struct ccrh_span word, const char *text)
{
  size_t i = 0;
  while (i < word.length && text[i] && text[i] != '|' && ccrh_lower(word.start[i]) == text[i])
    i++;
  return i == word.length && (!text[i] || text[i] == '|');
}

int ccrh_find_choice(struct ccrh_span word, const char *choices)
{
  int position = 0;
  for (; !ccrh_word_is(word, choices); position++, choices++)
    if (!(choices = strchr(choices, '|')))
      return -1;
  return position;
}
