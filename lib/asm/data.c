/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "asm/data.h"

#include "asm/expression.h"
#include "asm/sections.h"
#include "base/c_string.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

struct list {
  struct asm_unit *unit;
  const struct asm_token *head;
  unsigned width;
  VECTOR(struct asm_operand) items;
};

bool asm_count_items(struct asm_unit *unit, struct ccrh_span head, size_t count)
{
  unit->body_items += count;
  return !unit->options.is_body || unit->body_items <= CCRH_BODY_LIMIT ||
         asm_give_up(unit,
                     "at %qs the function passes the limit of 65536 instructions and data items",
                     head);
}

bool asm_add_bytes(struct asm_unit *unit, const struct asm_token *head, struct ccrh_span bytes)
{
  return asm_need_section(unit, head, true) && asm_count_items(unit, head->written, bytes.length) &&
         asm_add_statement(unit, ASM_BYTES, head->written,
                           &(struct asm_operand){.kind = ASM_VALUE, .text = bytes}, 1);
}

static bool flush(struct list *list)
{
  size_t count = list->items.count;
  if (count)
    asm_add_statement(list->unit, ASM_DATA, list->head->written, list->items.items, count)->width =
        list->width;
  list->items.count = 0;
  return asm_count_items(list->unit, list->head->written, count);
}

static bool parse_list(struct asm_unit *unit, const struct asm_token *head, unsigned width,
                       bool (*parse_item)(struct list *))
{
  struct list list = {unit, head, width, {0}};
  if (!asm_need_section(unit, head, true))
    return false;
  do {
    if (!parse_item(&list))
      return false;
  } while (asm_accept(unit, ','));
  return asm_expect_end(unit) && flush(&list);
}

static bool parse_integer(struct list *list)
{
  struct asm_operand item;
  struct ccrh_span bytes;
  if (list->width == 1 && list->unit->token->kind == ASM_STRING)
    return flush(list) && asm_unquote(list->unit, asm_take(list->unit), &bytes) &&
           asm_add_bytes(list->unit, list->head, bytes);
  if (!asm_parse_value(list->unit, &item))
    return false;
  APPEND(list->items, item);
  return true;
}

bool asm_parse_bytes(struct asm_unit *unit, const struct asm_token *head)
{
  return parse_list(unit, head, 1, parse_integer);
}

bool asm_parse_halfwords(struct asm_unit *unit, const struct asm_token *head)
{
  return parse_list(unit, head, 2, parse_integer);
}

bool asm_parse_words(struct asm_unit *unit, const struct asm_token *head)
{
  return parse_list(unit, head, 4, parse_integer);
}

static bool parse_halved(struct list *list)
{
  if (!parse_integer(list))
    return false;
  struct asm_operand *item = &list->items.items[list->items.count - 1];
  struct asm_expression *half = allocate(sizeof *half);
  *half = (struct asm_expression){.operation = ASM_SHIFT_RIGHT,
                                  .left = item->expression,
                                  .right = asm_constant(1, item->text),
                                  .text = item->text};
  item->expression = half;
  return true;
}

bool asm_parse_halved(struct asm_unit *unit, const struct asm_token *head)
{
  return parse_list(unit, head, 2, parse_halved);
}

static bool add_words(struct list *list, const struct asm_token *first, uint64_t bits, size_t count)
{
  struct ccrh_span text = asm_text_since(list->unit, first);
  for (size_t i = 0; i < count; i++, bits >>= 32)
    APPEND(list->items,
           (struct asm_operand){ASM_VALUE, 0, 0, asm_constant((uint32_t)bits, text), text});
  return true;
}

/* The text of the next item without its blanks, if it has few enough tokens for one number with a
   sign and an exponent. Null otherwise. END gets the token after it. */
static const char *literal_text(const struct asm_token *token, const struct asm_token **end)
{
  enum { MOST_TOKENS = 4 };
  const char *text = "";
  for (*end = token; (*end)->kind != ASM_END && !asm_is_sign(*end, ','); ++*end) {
    if (*end == token + MOST_TOKENS ||
        (*end > token && (*end)->kind != ASM_SIGN && (*end)[-1].kind != ASM_SIGN))
      return NULL;
    text = format_text("%s%s", text, lower_case(copy_span((*end)->text)));
  }
  return *text ? text : NULL;
}

/* A literal has all 64 bits. An expression has 32, and the upper word is 0. */
static bool parse_doubleword(struct list *list)
{
  struct asm_unit *unit = list->unit;
  const struct asm_token *first = unit->token, *end;
  const char *text = literal_text(first, &end);
  if (text && end[-1].kind == ASM_NUMBER && end == first + 1 + (*text == '-')) {
    const char *digits = text + (*text == '-');
    bool is_binary = starts_with(digits, "0b");
    char *rest;
    errno = 0;
    uint64_t bits = strtoull(is_binary ? digits + 2 : digits, &rest, is_binary ? 2 : 0);
    if (errno || *rest)
      return asm_refuse(unit, "%qs is not a number of at most 64 bits", end - 1, NULL);
    unit->token = end;
    return add_words(list, first, *text == '-' ? -bits : bits, 2);
  }
  uint32_t value;
  if (!asm_parse_constant(unit, 0, UINT32_MAX, &value))
    return false;
  if (value > INT32_MAX)
    asm_warning(unit, "%qs is worked out in 32 bits, so its upper word is 0",
                asm_text_since(unit, first), NULL);
  return add_words(list, first, value, 2);
}

bool asm_parse_doublewords(struct asm_unit *unit, const struct asm_token *head)
{
  return parse_list(unit, head, 4, parse_doubleword);
}

/* In C's spelling: without the prefix 0f. Null when TEXT is no floating constant. */
static const char *float_text(const char *text)
{
  size_t sign = strspn(text, "+-");
  bool has_prefix = starts_with(text + sign, "0f");
  const char *digits = text + sign + (has_prefix ? 2 : 0);
  bool is_octal = *digits == '0' && !has_prefix && !strpbrk(digits, ".e");
  if (is_octal || strspn(digits, "0123456789.e+-") != strlen(digits))
    return NULL;
  char *result = format_text("%.*s%s", (int)sign, text, digits), *rest;
  (void)strtod(result, &rest);
  return rest > result && !*rest ? result : NULL;
}

static bool parse_float(struct list *list)
{
  struct asm_unit *unit = list->unit;
  const struct asm_token *first = unit->token, *end;
  const char *text = literal_text(first, &end);
  uint32_t integer;
  if (text && (text = float_text(text)))
    unit->token = end;
  else if (asm_parse_constant(unit, 0, UINT32_MAX, &integer))
    text = format_text("%ld", (long)(int32_t)integer);
  else
    return false;
  bool is_double = asm_is_word(list->head, ".double");
  union {
    float single;
    double full;
    uint32_t word;
    uint64_t words;
  } number;
  if (is_double ? isinf(number.full = strtod(text, NULL))
                : isinf(number.single = strtof(text, NULL)))
    asm_warning(unit, "%qs is too large, and becomes infinity", asm_text_since(unit, first), NULL);
  return add_words(list, first, is_double ? number.words : number.word, is_double ? 2 : 1);
}

bool asm_parse_floats(struct asm_unit *unit, const struct asm_token *head)
{
  return parse_list(unit, head, 4, parse_float);
}

bool asm_parse_space(struct asm_unit *unit, const struct asm_token *head)
{
  struct asm_operand size;
  return asm_parse_value(unit, &size) && asm_expect_end(unit) &&
         asm_need_section(unit, head, false) &&
         asm_add_statement(unit, ASM_SPACE, head->written, &size, 1);
}
