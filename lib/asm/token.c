/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "asm/token.h"

#include "base/scanner.h"
#include "isa/registers.h"

#include <string.h>

void asm_add_token(struct asm_tokens *tokens, struct asm_token token)
{
  if (tokens->count == tokens->capacity)
    tokens->items = make_room(tokens->items, tokens->capacity++, 1, sizeof token);
  tokens->items[tokens->count++] = token;
}

static bool is_digit(char c)
{
  return c >= '0' && c <= '9';
}

static bool starts_name(char c)
{
  return ccrh_is_identifier_character(c) || c == '.' || c == '@';
}

/* 0x1a ends a file that an editor for DOS has saved. */
static bool is_blank(char c)
{
  return c == ' ' || c == '\t' || c == '\f' || c == '\v' || c == '\x1a';
}

/* Shift-JIS has its single-byte kana from 0xa1 to 0xdf, where Big5 and GBK have first bytes. Only
   what could be taken for a backslash matters here, and no kana is followed by an escape. */
static bool hides_backslash(const char *next, const char *end, bool has_double_bytes)
{
  return has_double_bytes && (unsigned char)*next > 0x80 && next + 1 < end &&
         (unsigned char)next[1] >= '@';
}

static enum asm_token_kind scan_quoted(const char **next, const char *end, bool has_double_bytes)
{
  char quote = *(*next)++;
  while (*next < end && **next != quote)
    *next +=
        1 + ((**next == '\\' && *next + 1 < end) || hides_backslash(*next, end, has_double_bytes));
  if (*next == end)
    return ASM_STRAY;
  ++*next;
  return quote == '"' ? ASM_STRING : ASM_CHARACTER;
}

static enum asm_token_kind scan_token(const char **next, const char *end, bool has_double_bytes)
{
  char first = **next;
  if (first == '"' || first == '\'')
    return scan_quoted(next, end, has_double_bytes);
  ++*next;
  if (starts_name(first)) {
    while (*next < end && (starts_name(**next) || **next == '$'))
      ++*next;
    return is_digit(first) ? ASM_NUMBER : ASM_NAME;
  }
  if (first < ' ' || first > '~')
    return ASM_STRAY;
  if (first != ',' && *next < end &&
      (**next == '='     ? strchr("=!<>", first)
       : **next == first ? strchr("<>&|", first)
                         : NULL))
    ++*next;
  return ASM_SIGN;
}

void asm_scan_line(struct asm_line *line, bool has_double_bytes, struct asm_tokens *tokens)
{
  const char *next = line->text.start, *end = next + line->text.length, *last_end = next;
  line->comment = (struct ccrh_span){0};
  while (next < end) {
    if (is_blank(*next)) {
      next++;
    } else if (*next == ';' || (*next == '#' && last_end == line->text.start)) {
      line->comment = (struct ccrh_span){next + 1, (size_t)(end - next - 1)};
      break;
    } else {
      struct asm_token token = {.text.start = next};
      token.kind = scan_token(&next, end, has_double_bytes);
      token.text.length = (size_t)(next - token.text.start);
      token.written = token.text;
      asm_add_token(tokens, token);
      last_end = next;
    }
  }
  asm_add_token(tokens, (struct asm_token){ASM_END, {last_end, 0}, {last_end, 0}});
}

bool asm_is_sign(const struct asm_token *token, char sign)
{
  return token->kind == ASM_SIGN && *token->text.start == sign && token->text.length == 1;
}

bool asm_is_word(const struct asm_token *token, const char *word)
{
  return token->kind == ASM_NAME && ccrh_word_is(token->text, word);
}

const struct asm_token *asm_take(struct asm_unit *unit)
{
  return unit->token->kind == ASM_END ? unit->token : unit->token++;
}

bool asm_accept(struct asm_unit *unit, char sign)
{
  return asm_is_sign(unit->token, sign) && asm_take(unit);
}

struct ccrh_span asm_text_since(const struct asm_unit *unit, const struct asm_token *first)
{
  struct ccrh_span last = unit->token > first ? unit->token[-1].written : first->written;
  return (struct ccrh_span){first->written.start,
                            (size_t)(last.start + last.length - first->written.start)};
}

bool asm_refuse(struct asm_unit *unit, const char *format, const struct asm_token *token,
                const char *second)
{
  struct ccrh_problem problem;
  struct ccrh_span text = token->text;
  if (token->kind == ASM_STRAY && (*text.start == '"' || *text.start == '\'')) {
    format = "the quote %s is not closed";
    text.length = 1;
  } else if (token->kind == ASM_STRAY) {
    format = "the byte %s can stand only in a comment or a string; it may be part of a wide blank";
    text = ccrh_span_of(format_text("%#x", (unsigned char)*text.start));
  }
  ccrh_complain(&problem, format, text, second, NULL);
  return asm_report(unit, CCRH_SEVERITY_ERROR, token->written.start, &problem);
}

bool asm_expected(struct asm_unit *unit, const char *what)
{
  return asm_refuse(unit,
                    unit->token->kind == ASM_END ? "%s%s is missing at the end"
                                                 : "found %qs where %s should be",
                    unit->token, what);
}

bool asm_expect(struct asm_unit *unit, char sign)
{
  return asm_accept(unit, sign) || asm_expected(unit, (const char[]){'\'', sign, '\'', '\0'});
}

bool asm_expect_end(struct asm_unit *unit)
{
  return unit->token->kind == ASM_END ||
         asm_refuse(unit, "unexpected %qs at the end of the line", unit->token, NULL);
}

struct asm_symbol *asm_symbol_of(struct asm_unit *unit, const struct asm_token *token)
{
  if (token->text.length > CCRH_SYMBOL_LIMIT)
    asm_refuse(unit, "symbol %qs is longer than the limit of 1024 characters", token, NULL);
  else if (token->kind != ASM_NAME || ccrh_span_is(token->text, ".") ||
           ccrh_find_register(token->text) >= 0)
    asm_refuse(unit, "%qs cannot be the name of a symbol", token, NULL);
  else
    return asm_symbol(unit, token->text);
  return NULL;
}

struct asm_symbol *asm_expect_symbol(struct asm_unit *unit)
{
  if (unit->token->kind == ASM_NAME)
    return asm_symbol_of(unit, asm_take(unit));
  asm_expected(unit, "a name");
  return NULL;
}

/* NEXT is after the backslash. Returns -1 for a bad escape. */
static int scan_escape(const char **next, const char *end)
{
  static const char letters[] = "abfnrtv\\'\"?", meanings[] = "\a\b\f\n\r\t\v\\'\"?";
  static const char digits[] = "0123456789abcdef";
  const char *letter = memchr(letters, **next, sizeof letters - 1), *digit;
  if (letter) {
    ++*next;
    return meanings[letter - letters];
  }
  int base = **next == 'x' ? 16 : 8, count = 0, value = 0;
  *next += base == 16;
  for (; *next < end && count < (base == 16 ? 2 : 3) &&
         (digit = memchr(digits, ccrh_lower(**next), (size_t)base));
       count++, ++*next)
    value = value * base + (int)(digit - digits);
  return count && value <= UINT8_MAX ? value : -1;
}

bool asm_unquote(struct asm_unit *unit, const struct asm_token *token, struct ccrh_span *bytes)
{
  const char *next = token->text.start + 1, *end = token->text.start + token->text.length - 1;
  char *result = allocate(token->text.length), *out = result;
  while (next < end) {
    const char *start = next;
    if (hides_backslash(next, end, unit->options.has_double_bytes))
      *out++ = *next++;
    int byte = (unsigned char)*next++;
    if (*start == '\\' && (byte = scan_escape(&next, end)) < 0)
      return asm_error(
          unit, "bad escape sequence %qs%s", (struct ccrh_span){start, 2},
          (unsigned char)start[-1] > 0x80 ? "; for Shift-JIS, give -Xcharacter_set=sjis" : "",
          NULL);
    *out++ = (char)byte;
  }
  *bytes = (struct ccrh_span){result, (size_t)(out - result)};
  return true;
}
