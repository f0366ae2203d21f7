/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "internals/list-strings.h"

static void (*previous_line_change)(cpp_reader *, const cpp_token *, int);
typedef hash_map<int_hash<location_t, UNKNOWN_LOCATION, BUILTINS_LOCATION>, bool> location_set;
static location_set *doubts;

/* What the preprocessor has read since the latest line began. */
static enum { NO_PRAGMA, DIRECTIVE, OPERATOR_RUNNING, OPERATOR } passed;
static location_t operator_location, line_start;

static void doubt(location_t where)
{
  if (get_pure_location(where) >= RESERVED_LOCATION_COUNT)
    doubts->put(get_pure_location(where), true);
}

bool is_doubtful_position(location_t where)
{
  return doubts && get_pure_location(where) >= RESERVED_LOCATION_COUNT &&
         doubts->get(get_pure_location(where));
}

void note_pragma_for_list_strings(location_t where, bool is_operator)
{
  if (is_operator)
    operator_location = where;
  passed = is_operator ? OPERATOR_RUNNING : passed == OPERATOR ? OPERATOR : DIRECTIVE;
}

/* DEPTH ends the search among macros that name each other. */
static bool may_end_element(const cpp_token *token, int depth = 8)
{
  if (token->type != CPP_NAME || !cpp_user_macro_p(token->val.node.node))
    return token->type == CPP_COMMA || token->type == CPP_CLOSE_BRACE;
  const cpp_macro *macro = token->val.node.node->value.macro;
  return !macro || !macro->count || !depth || may_end_element(&macro->exp.tokens[0], depth - 1);
}

/* Whether the line of the brace at WHERE starts no other element. */
static bool only_closes_lists(location_t where)
{
  expanded_location place = expand_location(where);
  char_span line = source_line(place.file, place.line);
  size_t end = 0;
  while (end < line.length() && (ISSPACE(line[end]) || strchr("}),", line[end])))
    end++;
  return line && (end == line.length() || line[end] == ';');
}

/* libcpp calls this for the first token of a line, and when a _Pragma has run. */
static void line_change(cpp_reader *reader, const cpp_token *token, int parsing_arguments)
{
  if (passed == OPERATOR_RUNNING) {
    passed = OPERATOR;
    return doubt(input_location = operator_location);
  }
  /* GCC 9 looks past a string for another, and then reads that token again. */
  static location_t kept_at;
  if (token->src_loc == kept_at && token->type == CPP_CLOSE_BRACE && passed == NO_PRAGMA)
    return;
  if (passed == DIRECTIVE && token->type == CPP_CLOSE_BRACE && only_closes_lists(token->src_loc)) {
    kept_at = token->src_loc;
    input_location = line_start;
  } else {
    previous_line_change(reader, token, parsing_arguments);
    if (passed != NO_PRAGMA && may_end_element(token))
      doubt(input_location);
  }
  line_start = input_location;
  passed = NO_PRAGMA;
}

void watch_list_strings(cpp_reader *reader)
{
  if (compiling_cxx() || flag_preprocess_only)
    return;
  doubts = new location_set;
  WRAP_HOOK(cpp_get_callbacks(reader)->line_change, previous_line_change, line_change);
}
