/* SPDX-License-Identifier: GPL-3.0-or-later */
/* When the parser starts on such a function, it has just peeked at the opening brace. The tokens up
   to the closing brace are then read straight from libcpp, with macros expanded, and spelled back
   into lines of assembly. Each token's place in that text is kept with its location, so that an
   error of the translator points into the source. The parser goes on to read an empty body. */
#include "inline-asm/body-reader.h"

#include "internals/lone-quotes.h"
#include "support/diagnostics.h"
#include "support/token-text.h"
#include "support/watched-names.h"

struct body_token {
  size_t start; /* in the text */
  location_t location;
};

struct body_text {
  auto_vec<char> text;
  auto_vec<body_token> places;
  auto_vec<size_t> line_starts;
  location_t start;
  expanded_location line;
  cpp_token last;
  bool is_in_comment;
};

static void (*previous_def_pragma)(cpp_reader *, location_t);

/* Lines are told from locations, because -E breaks a line where a system header's macro starts. */
static void add_token(body_text *body, const cpp_token *token, location_t where, bool is_spaced)
{
  expanded_location line =
      expand_location(linemap_resolve_location(line_table, where, LRK_MACRO_EXPANSION_POINT, NULL));
  if (!body->line.file || !line.file || line.line != body->line.line ||
      strcmp(line.file, body->line.file) != 0) {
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

tree c_name_of(ccrh_span symbol)
{
  return symbol.length > 1 && *symbol.start == '_'
             ? identifier_of({symbol.start + 1, symbol.length - 1})
             : NULL_TREE;
}

static void watch_symbols(const ccrh_assembly *assembly)
{
  ccrh_span symbol;
  for (const char *rest = assembly->text; ccrh_next_symbol(&rest, &symbol);)
    if (!ccrh_find_label(assembly, symbol) && c_name_of(symbol))
      watch_name(c_name_of(symbol), true);
}

static bool uses_gcc_abi()
{
#if CCRH_RH850
  return TARGET_GCC_ABI;
#else
  return false;
#endif
}

const asm_body *take_asm_body(tree function)
{
  asm_body *result = XCNEW(asm_body);
  result->location = DECL_SOURCE_LOCATION(function);
  _cpp_backup_tokens(parse_in, 1);
  if (cpp_get_token(parse_in)->type != CPP_OPEN_BRACE)
    fatal_error(result->location,
                "the %<inline_asm%> function %qD must declare its parameters in its parentheses",
                function);

  body_text body = {};
  body.last.type = CPP_OPEN_BRACE;
  body.start = result->location;
  body.line_starts.safe_push(0);
  allow_lone_quotes(true);
  read_tokens(function, &body);
  allow_lone_quotes(false);
  body.text.safe_push('\0');

  ccrh_assembly_options options = {};
  options.is_body = true;
  options.gcc_abi = uses_gcc_abi();
  options.cpu = ccrh_opts.cpu;
  options.conditions = ccrh_opts.conditions;
  options.locate = locate;
  options.context = &body;
  ccrh_translate_assembly({NULL, ccrh_span_of(xstrdup(body.text.address()))}, &options,
                          &result->assembly);
  watch_symbols(&result->assembly);
  return result;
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
