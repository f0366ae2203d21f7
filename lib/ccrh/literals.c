/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A small lexer walks the text before the preprocessor does. It knows only enough to find the
   literals: comments, spliced lines, and the directives whose quotes hold file names. Whatever it
   does not change is copied in long stretches.

   A suffix U would be the plain way to make a constant unsigned, but macros such as UINT32_C paste
   a suffix of their own. */
#include "ccrh/literals.h"

#include "base/scanner.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { DIGITS = CCRH_LARGE_CONSTANT_LENGTH };

struct copy {
  const char *uncopied, *end;
  char *out;
  ccrh_constant_visitor *visit;
  bool is_frozen; /* nothing may change here */
};

static bool is_digit(char c)
{
  return c >= '0' && c <= '9';
}

static bool starts_with(const char *at, const char *end, const char *text)
{
  return (size_t)(end - at) >= strlen(text) && memcmp(at, text, strlen(text)) == 0;
}

static bool has_hex_digits(const char *at, const char *end, int count)
{
  for (int i = 0; i < count; i++)
    if (at + i == end || !isxdigit((unsigned char)at[i]))
      return false;
  return true;
}

/* LETTER follows a backslash. Any other unknown escape is the letter to GCC as well. */
static bool is_foreign_escape(const char *letter, const char *end)
{
  if (letter == end)
    return false;
  if (*letter == 'e' || *letter == 'E')
    return true;
  if (starts_with(letter + 1, end, "{"))
    return false;
  if (*letter == 'u' || *letter == 'U')
    return !has_hex_digits(letter + 1, end, *letter == 'u' ? 4 : 8);
  return *letter == 'o' || *letter == 'N';
}

static bool starts_large_constant(const char *at, const char *end)
{
  if (end - at < DIGITS)
    return false;
  for (int i = 0; i < DIGITS; i++)
    if (!is_digit(at[i]))
      return false;
  return memcmp(at, "2147483648", DIGITS) >= 0 && memcmp(at, "4294967295", DIGITS) <= 0;
}

bool ccrh_may_need_respelling(struct ccrh_span source, bool with_constants)
{
  const char *end = source.start + source.length;
  for (const char *at = source.start; (at = memchr(at, '\\', (size_t)(end - at)));)
    if (is_foreign_escape(++at, end))
      return true;
  /* No constant fits between two of the bytes that are looked at. */
  for (size_t i = 0; with_constants && i < source.length; i += DIGITS) {
    if (!is_digit(source.start[i]))
      continue;
    size_t first = i;
    while (first && i - first < DIGITS && is_digit(source.start[first - 1]))
      first--;
    if (starts_large_constant(source.start + first, end))
      return true;
  }
  return false;
}

size_t ccrh_respelled_size(size_t length)
{
  return length + length / DIGITS;
}

static void replace(struct copy *copy, const char *start, const char *end, const char *text)
{
  size_t kept = (size_t)(start - copy->uncopied), added = strlen(text);
  memcpy(copy->out, copy->uncopied, kept);
  for (size_t i = 0; i < added; i++)
    copy->out[kept + i] = text[i];
  copy->out += kept + added;
  copy->uncopied = end;
}

/* Steps over one character, or over a backslash and the end of its line. */
static const char *step(const char *at, const char *end)
{
  if (*at != '\\')
    return at + 1;
  return at + (starts_with(at, end, "\\\r\n") ? 3 : starts_with(at, end, "\\\n") ? 2 : 1);
}

static const char *end_of_line(const char *at, const char *end)
{
  while (at < end && *at != '\n')
    at = step(at, end);
  return at;
}

static const char *end_of_comment(const char *at, const char *end)
{
  for (at += 2; (at = memchr(at, '*', (size_t)(end - at))); at++)
    if (starts_with(at, end, "*/"))
      return at + 2;
  return end;
}

static const char *step_in_literal(const char *at, const char *end)
{
  const char *next = step(at, end);
  return *at == '\\' && next == at + 1 && next < end ? next + 1 : next;
}

static const char *pass_literal(struct copy *copy, const char *open, bool is_in_macro)
{
  const char *close = open + 1;
  while (close < copy->end && *close != *open && *close != '\n')
    close = step_in_literal(close, copy->end);
  if (close == copy->end || *close != *open)
    return close;
  /* A macro may hold the operand of an "#include". */
  bool is_header_name =
      is_in_macro && close - open > 2 && ccrh_word_is((struct ccrh_span){close - 2, 2}, ".h");
  if (!copy->is_frozen && !is_header_name)
    for (const char *at = open + 1; at < close; at = step_in_literal(at, close))
      if (*at == '\\' && is_foreign_escape(at + 1, close))
        replace(copy, at, at + 1, "");
  return close + 1;
}

static const char *end_of_raw_string(const char *quote, const char *end)
{
  enum { LONGEST_DELIMITER = 16 };
  const char *delimiter = quote + 1;
  size_t length = 0;
  while (delimiter + length < end && delimiter[length] != '(')
    if (length++ == LONGEST_DELIMITER)
      return quote;
  for (const char *at = delimiter + length; (size_t)(end - at) >= length + 2; at++)
    if (*at == ')' && memcmp(at + 1, delimiter, length) == 0 && at[length + 1] == '"')
      return at + length + 2;
  return quote;
}

static void respell_constant(struct copy *copy, const char *start, const char *end)
{
  uint32_t value = 0;
  for (int i = 0; i < DIGITS; i++)
    value = value * 10 + (uint32_t)(start[i] - '0');
  /* The preprocessor would take "e+" for an exponent. */
  bool needs_blank =
      value % 16 == 0xe && end == start + DIGITS && end < copy->end && (*end == '+' || *end == '-');
  char text[DIGITS + 2];
  snprintf(text, sizeof text, "0X%08" PRIx32 "%s", value, needs_blank ? " " : "");
  replace(copy, start, start + DIGITS, text);
  copy->visit(start, text);
}

static bool is_word_character(char c)
{
  return ccrh_is_identifier_character(c) || c == '$' || (c & 0x80);
}

static const char *pass_number(struct copy *copy, const char *start)
{
  const char *at = start + 1;
  while (at < copy->end && (is_word_character(*at) || *at == '.' ||
                            ((*at == '+' || *at == '-') && strchr("eEpP", at[-1]))))
    at++;
  bool is_plain = at - start == DIGITS || (at - start == DIGITS + 1 && tolower(at[-1]) == 'l');
  if (copy->visit && !copy->is_frozen && is_plain && starts_large_constant(start, at))
    respell_constant(copy, start, at);
  return at;
}

static const char *pass_word(const char *start, const char *end)
{
  const char *at = start;
  while (at < end && is_word_character(*at))
    at++;
  bool is_raw_prefix =
      at[-1] == 'R' && starts_with(at, end, "\"") &&
      ccrh_find_choice((struct ccrh_span){start, (size_t)(at - start)}, "r|lr|ur|u8r") >= 0;
  return is_raw_prefix ? end_of_raw_string(at, end) : at;
}

/* Returns the start of the next line. */
static const char *pass_line(struct copy *copy, const char *at, bool is_macro)
{
  const char *end = copy->end;
  while (at < end && *at != '\n')
    if (*at == '/' && starts_with(at, end, "/*"))
      at = end_of_comment(at, end);
    else if (*at == '/' && starts_with(at, end, "//"))
      at = end_of_line(at, end);
    else if (*at == '"' || *at == '\'')
      at = pass_literal(copy, at, is_macro);
    else if (is_digit(*at) || (*at == '.' && at + 1 < end && is_digit(at[1])))
      at = pass_number(copy, at);
    else if (is_word_character(*at))
      at = pass_word(at, end);
    else
      at = step(at, end);
  return at < end ? at + 1 : end;
}

/* A line marker's flags follow its file name, and 3 means a system header. */
static bool marks_system_header(struct ccrh_span marker)
{
  for (size_t i = marker.length; i-- && marker.start[i] != '"';)
    if (marker.start[i] == '3')
      return true;
  return false;
}

size_t ccrh_respell_literals(struct ccrh_span source, char *result, ccrh_constant_visitor *visit)
{
  struct copy copy = {source.start, source.start + source.length, result, visit, false};
  bool is_in_system_header = false;
  for (const char *line = source.start; line < copy.end;) {
    const char *newline = memchr(line, '\n', (size_t)(copy.end - line));
    struct ccrh_span rest = {line, (size_t)((newline ? newline : copy.end) - line)}, name = {"", 0};
    if (ccrh_accept(&rest, "#"))
      name = ccrh_scan_word(&rest, "");
    if (name.length && is_digit(*name.start))
      is_in_system_header = marks_system_header(rest);
    bool holds_c = !name.length || ccrh_find_choice(name, "define|if|elif") >= 0;
    copy.is_frozen = is_in_system_header || !holds_c;
    line = pass_line(&copy, line, name.length > 0);
  }
  replace(&copy, copy.end, copy.end, "");
  return (size_t)(copy.out - result);
}
