/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "asm/operand.h"

#include "isa/registers.h"

#include <string.h>

/* The ranks are CC-RH's, and not C's: shifts and bit operators bind tighter than + and -. */
static const struct operation {
  const char *spelling;
  int rank;
} operations[] = {{"*", 3}, {"/", 3}, {"%", 3}, {"<<", 3}, {">>", 3},
                  {"&", 2}, {"^", 2}, {"|", 2}, {"+", 1},  {"-", 1}};

struct parser {
  struct ccrh_span rest;
  unsigned depth;
  struct ccrh_problem *problem;
};

static bool parse_expression(struct parser *parser, int lowest_rank, struct ccrh_value *value);

struct ccrh_span ccrh_scan_name(struct ccrh_span *rest)
{
  return ccrh_scan_word(rest, ".@");
}

static bool is_digit(char c)
{
  return c >= '0' && c <= '9';
}

bool ccrh_check_symbol(struct ccrh_span name, struct ccrh_problem *problem)
{
  if (name.length > CCRH_SYMBOL_LIMIT)
    return ccrh_complain(problem, "symbol %qs is longer than the limit of 1024 characters", name,
                         NULL, NULL);
  bool valid = name.length && !is_digit(*name.start) && *name.start != '$' &&
               !ccrh_span_is(name, ".") && ccrh_find_register(name) < 0;
  for (size_t i = 0; valid && i < name.length; i++)
    valid = (unsigned char)name.start[i] <= 127;
  return valid || ccrh_complain(problem, "%qs cannot be the name of a symbol", name, NULL, NULL);
}

static char next_byte(struct ccrh_span *rest)
{
  rest->length--;
  return *rest->start++;
}

bool ccrh_scan_character(struct ccrh_span *rest, uint32_t *value, struct ccrh_problem *problem)
{
  static const char letters[] = "abfnrtv\\'\"?", meanings[] = "\a\b\f\n\r\t\v\\'\"?";
  static const char digits[] = "0123456789abcdef";
  const char *start = rest->start;
  *value = (unsigned char)next_byte(rest);
  if (*value != '\\' || !rest->length)
    return true;
  const char *letter = memchr(letters, *rest->start, sizeof letters - 1);
  if (letter) {
    next_byte(rest);
    *value = (unsigned char)meanings[letter - letters];
    return true;
  }
  unsigned base = *rest->start == 'x' ? 16 : 8, count = 0;
  if (base == 16)
    next_byte(rest);
  for (*value = 0; rest->length && count < (base == 16 ? 2 : 3); count++) {
    char c = *rest->start;
    const char *digit = memchr(digits, c >= 'A' && c <= 'F' ? c - 'A' + 'a' : c, base);
    if (!digit)
      break;
    *value = *value * base + (uint32_t)(digit - digits);
    next_byte(rest);
  }
  return (count && *value <= UINT8_MAX) || ccrh_complain(problem, "bad escape sequence %qs",
                                                         (struct ccrh_span){start, 2}, NULL, NULL);
}

static struct ccrh_span text_since(const struct parser *parser, const char *start)
{
  return (struct ccrh_span){start, (size_t)(parser->rest.start - start)};
}

static bool refuse(struct parser *parser, const char *start, const char *format)
{
  return ccrh_complain(parser->problem, format, text_since(parser, start), NULL, NULL);
}

static bool refuse_arithmetic(struct parser *parser, const char *start)
{
  return refuse(parser, start,
                "%qs cannot be linked; only a constant can be added to a symbol, inside any "
                "%<HIGHW1%> or %<LOWW%>");
}

static bool parse_term(struct parser *parser, struct ccrh_value *value);

/* The first three are in the order of ccrh_half. */
#define PART_OPERATORS "highw|highw1|loww|high|low"

static bool parse_part(struct parser *parser, int part, const char *start, struct ccrh_value *value)
{
  if (!parse_term(parser, value))
    return false;
  bool is_half = part < CCRH_LOWW;
  if (value->symbol.length && (value->half != CCRH_WHOLE || !is_half))
    return refuse_arithmetic(parser, start);
  value->half = is_half ? (enum ccrh_half)(CCRH_HIGHW + part) : CCRH_WHOLE;
  uint32_t whole = value->number;
  const uint32_t parts[] = {whole >> 16, (whole + 0x8000) >> 16, whole & 0xffff, whole >> 8 & 0xff,
                            whole & 0xff};
  if (!value->symbol.length)
    value->number = parts[part];
  return true;
}

static bool parse_word(struct parser *parser, struct ccrh_value *value)
{
  value->is_absolute = ccrh_accept(&parser->rest, "#");
  struct ccrh_span word = ccrh_scan_name(&parser->rest);
  if (!word.length)
    return ccrh_expected(parser->rest, "an operand", parser->problem);
  if (is_digit(*word.start) && !value->is_absolute)
    return ccrh_parse_number(word, &value->number, parser->problem);
  int part = ccrh_find_choice(word, PART_OPERATORS);
  if (part >= 0 && !value->is_absolute)
    return parse_part(parser, part, word.start, value);
  if (ccrh_find_choice(word, "startof|sizeof") >= 0)
    return refuse(parser, word.start,
                  "%qs is not supported; use the symbols %<#__s%> and %<#__e%> of the section");
  value->symbol = word;
  return ccrh_check_symbol(word, parser->problem);
}

static bool parse_unary(struct parser *parser, const char *start, struct ccrh_value *value)
{
  if (!parse_term(parser, value))
    return false;
  if (*start == '+')
    return true;
  if (value->symbol.length)
    return *start == '!' ? refuse(parser, start,
                                  "the 16-bit address %qs is not supported, because GNU ld would "
                                  "not check it; use %<HIGHW1%> and %<LOWW%>")
                         : refuse_arithmetic(parser, start);
  *value = (struct ccrh_value){.number = *start == '-' ? -value->number : ~value->number};
  return true;
}

static bool parse_nested_term(struct parser *parser, struct ccrh_value *value)
{
  struct ccrh_span *rest = &parser->rest;
  const char *start = rest->start;
  if (ccrh_accept(rest, "("))
    return parse_expression(parser, 0, value) && ccrh_expect(rest, ")", parser->problem);
  if (ccrh_accept(rest, "+") || ccrh_accept(rest, "-") || ccrh_accept(rest, "!") ||
      ccrh_accept(rest, "~"))
    return parse_unary(parser, start, value);
  if (ccrh_accept(rest, "'"))
    return (!rest->length || ccrh_scan_character(rest, &value->number, parser->problem)) &&
           ccrh_expect(rest, "'", parser->problem);
  if (ccrh_accept(rest, "$") || ccrh_accept(rest, "%")) {
    ccrh_scan_name(rest);
    return refuse(parser, start,
                  "the gp or ep offset %qs is not supported; use %<HIGHW1%> and %<LOWW%> of the "
                  "address, or pass it as an argument");
  }
  return parse_word(parser, value);
}

static bool parse_term(struct parser *parser, struct ccrh_value *value)
{
  *value = (struct ccrh_value){0};
  ccrh_at_end(&parser->rest);
  if (++parser->depth > CCRH_EXPRESSION_DEPTH)
    return ccrh_complain(parser->problem, "%qs is nested deeper than the limit of 64 levels",
                         parser->rest, NULL, NULL);
  bool valid = parse_nested_term(parser, value);
  parser->depth--;
  return valid;
}

static uint32_t calculate(char sign, uint32_t a, uint32_t b)
{
  /* clang-format off */
  switch (sign) {
  case '*': return a * b;
  case '/': return (uint32_t)((int64_t)(int32_t)a / (int32_t)b);
  case '%': return (uint32_t)((int64_t)(int32_t)a % (int32_t)b);
  case '+': return a + b;
  case '-': return a - b;
  case '<': return a << b;
  case '>': return a >> 31 ? ~(~a >> b) : a >> b;
  case '&': return a & b;
  case '^': return a ^ b;
  default:  return a | b;
  }
  /* clang-format on */
}

static bool combine(struct parser *parser, const char *start, char sign, struct ccrh_value *left,
                    struct ccrh_value right)
{
  if ((sign == '/' || sign == '%') && !right.symbol.length && !right.number)
    return refuse(parser, start, "%qs divides by zero");
  if ((sign == '<' || sign == '>') && right.number > 31)
    return refuse(parser, start, "%qs shifts by more than 31 bits");
  struct ccrh_value result = {0};
  if (left->symbol.length || right.symbol.length) {
    result = left->symbol.length ? *left : right;
    if (result.half != CCRH_WHOLE || (left->symbol.length && right.symbol.length) ||
        !(sign == '+' || (sign == '-' && left->symbol.length)))
      return refuse_arithmetic(parser, start);
  }
  result.number = calculate(sign, left->number, right.number);
  *left = result;
  return true;
}

static const struct operation *scan_operation(struct parser *parser, int lowest_rank)
{
  for (size_t i = 0; i < CCRH_COUNT(operations); i++)
    if (operations[i].rank >= lowest_rank && ccrh_accept(&parser->rest, operations[i].spelling))
      return &operations[i];
  return NULL;
}

static bool parse_expression(struct parser *parser, int lowest_rank, struct ccrh_value *value)
{
  ccrh_at_end(&parser->rest);
  const char *start = parser->rest.start;
  if (!parse_term(parser, value))
    return false;
  for (const struct operation *operation; (operation = scan_operation(parser, lowest_rank));) {
    struct ccrh_value right;
    if (!parse_expression(parser, operation->rank + 1, &right) ||
        !combine(parser, start, *operation->spelling, value, right))
      return false;
  }
  return true;
}

static bool scan_value(struct ccrh_span *rest, struct ccrh_value *value,
                       struct ccrh_problem *problem)
{
  struct parser parser = {*rest, 0, problem};
  if (!parse_expression(&parser, 0, value))
    return false;
  *rest = parser.rest;
  return true;
}

static bool accept_register(struct ccrh_span *rest, unsigned *number)
{
  struct ccrh_span after = *rest;
  int found = ccrh_find_register(ccrh_scan_name(&after));
  if (found < 0)
    return false;
  *rest = after;
  *number = (unsigned)found;
  return true;
}

static bool expect_register(struct ccrh_span *rest, unsigned *number, struct ccrh_problem *problem)
{
  return accept_register(rest, number) || ccrh_expected(*rest, "a register", problem);
}

static bool scan_parts(struct ccrh_span *rest, struct ccrh_operand *operand,
                       struct ccrh_problem *problem)
{
  if (accept_register(rest, &operand->base)) {
    operand->kind = ccrh_accept(rest, "-") ? CCRH_RANGE : CCRH_REGISTER;
    operand->last = operand->base;
    if (operand->kind == CCRH_RANGE && !expect_register(rest, &operand->last, problem))
      return false;
    return operand->base <= operand->last ||
           ccrh_complain(problem, "the range %qs must start at its lowest register", operand->text,
                         NULL, NULL);
  }
  operand->kind = CCRH_VALUE;
  if (!ccrh_accept(rest, "[")) {
    if (!scan_value(rest, &operand->value, problem))
      return false;
    if (!ccrh_accept(rest, "["))
      return true;
  }
  operand->kind = CCRH_MEMORY;
  return expect_register(rest, &operand->base, problem) && ccrh_expect(rest, "]", problem);
}

bool ccrh_scan_operand(struct ccrh_span *rest, struct ccrh_operand *operand,
                       struct ccrh_problem *problem)
{
  ccrh_at_end(rest);
  *operand = (struct ccrh_operand){.text = *rest};
  if (!scan_parts(rest, operand, problem))
    return false;
  struct ccrh_span *text = &operand->text;
  text->length = (size_t)(rest->start - text->start);
  while (text->start[text->length - 1] == ' ' || text->start[text->length - 1] == '\t')
    text->length--;
  return true;
}
