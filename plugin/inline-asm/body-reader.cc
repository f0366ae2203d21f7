/* SPDX-License-Identifier: GPL-3.0-or-later */
/* When the parser starts on such a function, it has just peeked at the opening brace. The tokens up
   to the closing brace are then read straight from libcpp, with macros expanded, and spelled back
   into lines of assembly. Each token's place in that text is kept with its location, so that an
   error of the translator points into the source. The parser goes on to read an empty body. */
#include "inline-asm/body-reader.h"

#include "internals/declaration-hook.h"
#include "internals/lone-quotes.h"
#include "support/diagnostics.h"
#include "support/token-text.h"

struct body_token {
  size_t start; /* in the text */
  location_t location;
};

struct body_text {
  auto_vec<char> text;
  auto_vec<body_token> places;
  auto_vec<size_t> line_starts;
  location_t start;
  expanded_location first_line, line;
  cpp_token last;
  bool is_in_comment;
};

static void (*previous_def_pragma)(cpp_reader *, location_t);

/* Lines are told from locations, because -E breaks a line where a system header's macro starts. */
static expanded_location line_of(location_t where)
{
  return expand_location(
      linemap_resolve_location(line_table, where, LRK_MACRO_EXPANSION_POINT, NULL));
}

static bool is_same_line(expanded_location one, expanded_location other)
{
  return one.file && other.file && one.line == other.line && strcmp(one.file, other.file) == 0;
}

static void add_token(body_text *body, const cpp_token *token, location_t where, bool is_spaced)
{
  expanded_location line = line_of(where);
  if (!is_same_line(line, body->line)) {
    body->text.safe_push(body->last.type == CPP_COMMA ? ' ' : '\n');
    if (body->last.type != CPP_COMMA)
      body->line_starts.safe_push(body->text.length());
    body->is_in_comment = false;
  } else if (is_spaced) {
    body->text.safe_push(' ');
  }
  body->line = line;
  body->is_in_comment |= token->type == CPP_SEMICOLON;
  if (body->is_in_comment)
    return;
  body->places.safe_push({body->text.length(), where});
  append_token(&body->text, token);
  body->last = *token;
}

static bool starts_declaration(const cpp_token *token)
{
  if (token->type != CPP_NAME)
    return token->type == CPP_EOF || token->type == CPP_PRAGMA;
  tree name = HT_IDENT_TO_GCC_IDENT(HT_NODE(token->val.node.node));
  rid keyword = C_RID_CODE(name);
  if (is_c_keyword(name))
    return keyword_is_decl_specifier(keyword) || keyword_begins_type_specifier(keyword) ||
           keyword == RID_ATTRIBUTE || keyword == RID_EXTENSION || keyword == RID_STATIC_ASSERT;
  tree meaning = identifier_global_value(name);
  return meaning && TREE_CODE(meaning) == TYPE_DECL;
}

/* "{ nop; }" ends within a comment. So a brace there closes the body if C goes on after it. */
static bool closes_from_comment(const body_text *body, cpp_token brace, location_t where)
{
  brace.src_loc = where;
  cpp_token next = take_token();
  bool closes = starts_declaration(&next) ||
                (next.type == CPP_SEMICOLON && is_same_line(body->line, body->first_line) &&
                 is_same_line(body->line, line_of(next.src_loc)));
  auto_vec<cpp_token> tokens;
  if (closes)
    tokens.safe_push(brace);
  tokens.safe_push(next);
  give_tokens(tokens);
  return closes;
}

/* Leaves the closing brace for the parser. */
static void read_tokens(tree function, body_text *body)
{
  bool is_spaced = false, follows_macro = false;
  for (unsigned depth = 1;;) {
    location_t where;
    const cpp_token *token = cpp_get_token_with_location(parse_in, &where);
    if (token->type == CPP_EOF)
      fatal_error(DECL_SOURCE_LOCATION(function), "the body of %qD has no closing brace", function);
    if (token->type == CPP_PRAGMA)
      fatal_error(where, "this pragma cannot stand in an %<inline_asm%> function");
    if (token->type == CPP_PADDING || token->type == CPP_COMMENT) {
      is_spaced |= token->type == CPP_COMMENT ||
                   (token->val.source && (token->val.source->flags & PREV_WHITE));
      follows_macro = true;
      continue;
    }
    if (body->is_in_comment && is_same_line(body->line, line_of(where))) {
      if (token->type == CPP_CLOSE_BRACE && closes_from_comment(body, *token, where))
        return;
      continue;
    }
    depth += (token->type == CPP_OPEN_BRACE) - (token->type == CPP_CLOSE_BRACE);
    if (!depth)
      return _cpp_backup_tokens(parse_in, 1);
    add_token(body, token, where,
              is_spaced || (token->flags & PREV_WHITE) ||
                  (follows_macro && cpp_avoid_paste(parse_in, &body->last, token)));
    is_spaced = follows_macro = false;
  }
}

static uint64_t locate(void *context, unsigned line, unsigned column)
{
  const body_text *body = (const body_text *)context;
  if (!line)
    return body->start;
  size_t offset = body->line_starts[line - 1] + column - 1;
  /* What is missing at the end of a line belongs to the token before it. */
  const body_token *after =
      std::upper_bound(body->places.begin(), body->places.end(), offset,
                       [](size_t wanted, const body_token &token) { return wanted < token.start; });
  return after == body->places.begin() ? body->start : after[-1].location;
}

const asm_body *take_asm_body(tree function)
{
  body_text body = {};
  body.start = DECL_SOURCE_LOCATION(function);
  _cpp_backup_tokens(parse_in, 1);
  location_t brace;
  if (cpp_get_token_with_location(parse_in, &brace)->type != CPP_OPEN_BRACE)
    fatal_error(body.start,
                "the %<inline_asm%> function %qD must declare its parameters in its parentheses",
                function);

  body.first_line = line_of(brace);
  body.last.type = CPP_OPEN_BRACE;
  body.line_starts.safe_push(0);
  allow_lone_quotes(true);
  read_tokens(function, &body);
  allow_lone_quotes(false);
  body.text.safe_push('\0');

  return translate_body(body.text.address(), body.start, locate, &body);
}

/* -E cannot tell where a body is. Whatever this lets pass in C is reported on the .i file. */
static void notice_pragma(cpp_reader *reader, location_t line)
{
  const cpp_token *name = cpp_get_token(reader);
  if (name->type == CPP_NAME &&
      strcmp((const char *)NODE_NAME(name->val.node.node), "inline_asm") == 0)
    allow_lone_quotes(true);
  _cpp_backup_tokens(reader, 1);
  previous_def_pragma(reader, line);
}

void let_asm_bodies_through_preprocessing()
{
  cpp_callbacks *callbacks = cpp_get_callbacks(parse_in);
  if (flag_preprocess_only && callbacks->def_pragma)
    WRAP_HOOK(callbacks->def_pragma, previous_def_pragma, notice_pragma);
}
