/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "asm/expression.h"

#include "asm/value.h"
#include "base/scanner.h"

#include <inttypes.h>

enum { MOST_HEIGHT = 256 };

/* The ranks are CC-RH's, and not C's: shifts and bit operators bind tighter than + and -. */
static const struct binary {
  const char *spelling;
  enum asm_operator operation;
  int rank;
} binaries[] = {{"+", ASM_ADD, 3},          {"-", ASM_SUBTRACT, 3},  {"*", ASM_MULTIPLY, 5},
                {"/", ASM_DIVIDE, 5},       {"%", ASM_REMAINDER, 5}, {"<<", ASM_SHIFT_LEFT, 5},
                {">>", ASM_SHIFT_RIGHT, 5}, {"&", ASM_AND, 4},       {"|", ASM_OR, 4},
                {"^", ASM_XOR, 4},          {"==", ASM_EQUAL, 2},    {"!=", ASM_UNEQUAL, 2},
                {"<", ASM_LESS, 2},         {"<=", ASM_AT_MOST, 2},  {">", ASM_GREATER, 2},
                {">=", ASM_AT_LEAST, 2},    {"&&", ASM_BOTH, 1},     {"||", ASM_EITHER, 1}};

typedef const struct asm_expression *tree;

static tree keep(struct asm_expression node)
{
  struct asm_expression *kept = allocate(sizeof *kept);
  *kept = node;
  return kept;
}

tree asm_constant(uint32_t number, struct ccrh_span text)
{
  return keep((struct asm_expression){.operation = ASM_CONSTANT, .number = number, .text = text});
}

/* NODE has its operands, and covers the source from FIRST on. */
static tree combine(struct asm_unit *unit, const struct asm_token *first,
                    struct asm_expression node)
{
  tree left = node.left, right = node.right ? node.right : left;
  if (!left)
    return NULL;
  node.text = asm_text_since(unit, first);
  node.height = 1 + (left->height > right->height ? left->height : right->height);
  if (node.height > MOST_HEIGHT) {
    asm_error(unit, "%qs passes the limit of 256 operations on symbols", node.text, NULL, NULL);
    return NULL;
  }
  if (left->operation != ASM_CONSTANT || right->operation != ASM_CONSTANT)
    return keep(node);
  struct asm_value value;
  if (!asm_evaluate(unit, &node, &value))
    return NULL;
  return keep((struct asm_expression){
      .operation = ASM_CONSTANT, .number = value.number, .part = value.part, .text = node.text});
}

static tree mention(struct asm_symbol *symbol, struct ccrh_span text)
{
  const struct asm_expression *definition =
      symbol->kind == ASM_EQU ? symbol->definition->operands[0].expression : NULL;
  bool is_known = symbol->kind == ASM_SET || (definition && definition->operation == ASM_CONSTANT);
  /* The translation has no name for a value from -D, even if a .set comes later. */
  bool is_nameless = is_known && !symbol->definition;
  return keep(
      (struct asm_expression){.operation = is_known ? ASM_CONSTANT : ASM_MENTION,
                              .number = definition ? definition->number : symbol->value.number,
                              .symbol = is_nameless ? NULL : symbol,
                              .text = text});
}

/* STARTOF and SIZEOF, from the symbols that the linker gives each section. */
static tree parse_extent(struct asm_unit *unit, const struct asm_token *first, bool is_size)
{
  if (!asm_expect(unit, '('))
    return NULL;
  const struct asm_token *name = unit->token;
  if ((name->kind != ASM_NAME && name->kind != ASM_NUMBER) ||
      name->text.length > CCRH_SYMBOL_LIMIT || memchr(name->text.start, '?', name->text.length)) {
    asm_expected(unit, "the name of a section");
    return NULL;
  }
  asm_take(unit);
  if (!asm_expect(unit, ')'))
    return NULL;
  tree ends[2];
  for (size_t i = 0; i < CCRH_COUNT(ends); i++) {
    const char *symbol =
        format_text("__%c%.*s", "se"[i], (int)name -> text.length, name->text.start);
    ends[i] = combine(unit, first,
                      (struct asm_expression){
                          .operation = ASM_REFERENCE,
                          .number = CCRH_ADDRESS,
                          .left = mention(asm_symbol(unit, ccrh_span_of(symbol)), name->written)});
  }
  return is_size ? combine(unit, first,
                           (struct asm_expression){
                               .operation = ASM_SUBTRACT, .left = ends[1], .right = ends[0]})
                 : ends[0];
}

static tree parse_literal(struct asm_unit *unit)
{
  const struct asm_token *token = asm_take(unit);
  struct ccrh_problem problem;
  struct ccrh_span bytes;
  uint32_t number;
  if (token->kind == ASM_NUMBER) {
    if (ccrh_parse_number(token->text, &number, &problem))
      return asm_constant(number, token->written);
    asm_report(unit, CCRH_SEVERITY_ERROR, token->written.start, &problem);
  } else if (asm_unquote(unit, token, &bytes)) {
    if (bytes.length == 1)
      return asm_constant((unsigned char)*bytes.start, token->written);
    asm_refuse(unit, "%s must hold one character", token, NULL);
  }
  return NULL;
}

static tree parse_term(struct asm_unit *unit, unsigned depth);
static tree parse_binary(struct asm_unit *unit, int lowest_rank, unsigned depth);

static tree parse_name(struct asm_unit *unit, unsigned depth)
{
  /* The parts are in the order of asm_part. */
  enum { STARTOF = ASM_LOW, SIZEOF };
  const struct asm_token *first = asm_take(unit), *next = unit->token;
  /* A label may have one of these names, if no term follows. */
  bool has_term =
      next->kind != ASM_END && (next->kind != ASM_SIGN || strchr("(#$%!", *next->text.start));
  int word =
      has_term ? ccrh_find_choice(first->text, "highw|highw1|loww|high|low|startof|sizeof") : -1;
  if (word >= STARTOF)
    return parse_extent(unit, first, word == SIZEOF);
  if (word >= 0)
    return combine(unit, first,
                   (struct asm_expression){.operation = ASM_PART,
                                           .number = (uint32_t)word + ASM_HIGHW,
                                           .left = parse_term(unit, depth + 1)});
  struct asm_symbol *symbol = asm_symbol_of(unit, first);
  return symbol ? mention(symbol, first->written) : NULL;
}

static tree parse_term(struct asm_unit *unit, unsigned depth)
{
  /* In the order of ccrh_reference_form. */
  static const char prefixes[] = "+#!%$-~";
  const struct asm_token *first = unit->token;
  if (depth >= CCRH_EXPRESSION_DEPTH) {
    asm_refuse(unit, "%qs is nested deeper than the limit of 64 levels", first, NULL);
    return NULL;
  }
  if (first->kind == ASM_NAME)
    return parse_name(unit, depth);
  if (first->kind == ASM_NUMBER || first->kind == ASM_CHARACTER)
    return parse_literal(unit);
  if (asm_accept(unit, '(')) {
    tree inner = parse_binary(unit, 0, depth + 1);
    return inner && asm_expect(unit, ')') ? inner : NULL;
  }
  const char *prefix = prefixes;
  while (*prefix && !asm_accept(unit, *prefix))
    prefix++;
  if (!*prefix) {
    asm_expected(unit, "an operand");
    return NULL;
  }
  tree inner = parse_term(unit, depth + 1);
  if (*prefix == '+')
    return inner;
  return combine(unit, first,
                 (struct asm_expression){.operation = *prefix == '-'   ? ASM_NEGATE
                                                      : *prefix == '~' ? ASM_INVERT
                                                                       : ASM_REFERENCE,
                                         .number = (uint32_t)(prefix - prefixes),
                                         .left = inner});
}

static const struct binary *find_binary(const struct asm_token *token)
{
  if (token->kind != ASM_SIGN || strchr(",[)", *token->text.start))
    return NULL;
  for (size_t i = 0; i < CCRH_COUNT(binaries); i++)
    if (ccrh_span_is(token->text, binaries[i].spelling))
      return &binaries[i];
  return NULL;
}

static tree parse_binary(struct asm_unit *unit, int lowest_rank, unsigned depth)
{
  const struct asm_token *first = unit->token;
  tree left = parse_term(unit, depth);
  for (const struct binary *binary;
       left && (binary = find_binary(unit->token)) && binary->rank >= lowest_rank;) {
    asm_take(unit);
    tree right = parse_binary(unit, binary->rank + 1, depth);
    left = right ? combine(unit, first,
                           (struct asm_expression){
                               .operation = binary->operation, .left = left, .right = right})
                 : NULL;
  }
  return left;
}

bool asm_parse_value(struct asm_unit *unit, struct asm_operand *operand)
{
  const struct asm_token *first = unit->token;
  *operand = (struct asm_operand){.kind = ASM_VALUE, .expression = parse_binary(unit, 0, 0)};
  operand->text = asm_text_since(unit, first);
  return operand->expression;
}

static tree first_mention(tree node)
{
  if (!node || node->operation == ASM_MENTION)
    return node;
  tree found = first_mention(node->left);
  return found ? found : first_mention(node->right);
}

bool asm_parse_constant(struct asm_unit *unit, uint32_t lowest, uint32_t highest, uint32_t *value)
{
  struct asm_operand operand;
  if (!asm_parse_value(unit, &operand))
    return false;
  tree unknown = first_mention(operand.expression);
  if (unknown)
    return asm_error(unit, "%qs must be a constant that is defined before this line", unknown->text,
                     NULL, NULL);
  *value = operand.expression->number;
  return (*value >= lowest && *value <= highest) ||
         asm_error(unit, "%qs is out of range; this operand takes %s", operand.text,
                   format_text("%" PRIu32 " to %" PRIu32, lowest, highest), NULL);
}
