/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "preprocess/pragma-reader.h"

#include "preprocess/early-operator.h"
#include "internals/list-strings.h"

bool ccrh_pragma_seen;

struct handled_pragma {
  const char *name;
  void (*handler)(const pragma_line *);
};

struct token_place {
  size_t start, end; /* in the text */
  location_t location;
};

static vec<handled_pragma> handled;
static vec<char> text;
static vec<token_place> places;
static cpp_callbacks previous;

/* The latest _Pragma operator. libcpp gives the tokens of its operand no true locations. */
static cpp_hashnode *operator_name;
static cpp_buffer *operator_buffer;
static location_t operator_location;

void handle_pragma(const char *name, void (*handler)(const pragma_line *))
{
  handled.safe_push({name, handler});
}

static const token_place *place_of(ccrh_span culprit)
{
  for (unsigned i = 0; culprit.length && i < places.length(); i++)
    if (culprit.start >= &text[places[i].start] && culprit.start < &text[places[i].end])
      return &places[i];
  return NULL;
}

static void report_at_culprit(void (*report)(location_t, const ccrh_problem *, location_t),
                              const pragma_line *pragma, const ccrh_problem *problem)
{
  const token_place *place = place_of(problem->culprit);
  bool is_whole_token = place && place->end - place->start == problem->culprit.length;
  report(place ? place->location : pragma->location, problem,
         is_whole_token ? place->location : UNKNOWN_LOCATION);
}

void pragma_error(const pragma_line *pragma, const ccrh_problem *problem)
{
  report_at_culprit(report_error, pragma, problem);
}

void pragma_warning(const pragma_line *pragma, const ccrh_problem *problem)
{
  report_at_culprit(report_warning, pragma, problem);
}

/* As a conditional macro, _Pragma calls this while its place in a macro expansion is still known.
 */
static cpp_hashnode *macro_to_expand(cpp_reader *reader, const cpp_token *name)
{
  if (name->val.node.node != operator_name)
    return previous.macro_to_expand ? previous.macro_to_expand(reader, name) : NULL;
  operator_location = name->src_loc;
  if (cpp_peek_token(reader, 0)->type == CPP_OPEN_PAREN) {
    cpp_get_token_with_location(reader, &operator_location);
    _cpp_backup_tokens(reader, 1);
  }
  operator_buffer = cpp_get_buffer(reader);
  return operator_name;
}

/* The operand is read from a buffer of its own, which borrows the file of the one below. */
static bool is_in_operator(cpp_reader *reader)
{
  cpp_buffer *buffer = cpp_get_buffer(reader);
  return operator_buffer && cpp_get_prev(buffer) == operator_buffer &&
         cpp_get_file(buffer) == cpp_get_file(operator_buffer);
}

static void read_text(cpp_reader *reader, bool with_places)
{
  text.truncate(0);
  places.truncate(0);
  for (const cpp_token *token; (token = cpp_get_token(reader))->type != CPP_EOF;) {
    if ((token->flags & PREV_WHITE) && !text.is_empty())
      text.safe_push(' ');
    size_t start = text.length();
    text.safe_grow(start + cpp_token_len(token));
    unsigned char *begin = (unsigned char *)text.address();
    text.truncate(cpp_spell_token(reader, token, begin + start, true) - begin);
    if (with_places)
      places.safe_push({start, text.length(), token->src_loc});
  }
  text.safe_push('\0');
}

static void def_pragma(cpp_reader *reader, location_t line)
{
  const cpp_token *name = cpp_get_token(reader);
  for (unsigned i = 0; name->type == CPP_NAME && i < handled.length(); i++)
    if (strcmp(handled[i].name, (const char *)NODE_NAME(name->val.node.node)) == 0) {
      bool is_operator = is_in_operator(reader);
      if (is_operator)
        note_pragma_operator(operator_location);
      if (flag_preprocess_only)
        break;
      location_t location = is_operator ? operator_location : name->src_loc;
      read_text(reader, !is_operator);
      pragma_line pragma = {text.address(), location};
      ccrh_pragma_seen = true;
      note_pragma_for_list_strings(location, is_operator);
      handled[i].handler(&pragma);
      return;
    }
  _cpp_backup_tokens(reader, 1);
  if (previous.def_pragma)
    previous.def_pragma(reader, line);
}

/* As a conditional macro _Pragma tests as undefined, and a source may then define it away. */
static void used_define(cpp_reader *reader, location_t where, cpp_hashnode *macro)
{
  if (macro == operator_name)
    error_at(where, "the ccrh plugin cannot answer whether %<_Pragma%> is defined; remove the "
                    "test, since GCC always has it");
  if (previous.used_define)
    previous.used_define(reader, where, macro);
}

static void attach_to_preprocessor(void *, void *)
{
  if (flag_preprocess_only && !GCC_RUNS_OPERATOR_EARLY)
    return;
  watch_for_early_operators(parse_in);
  watch_list_strings(parse_in);
  cpp_callbacks *callbacks = cpp_get_callbacks(parse_in);
  previous = *callbacks;
  callbacks->def_pragma = def_pragma;
  callbacks->macro_to_expand = macro_to_expand;
  callbacks->used_define = used_define;
  operator_name = cpp_lookup(parse_in, (const unsigned char *)"_Pragma", strlen("_Pragma"));
  operator_name->flags |= NODE_CONDITIONAL;
}

void set_up_pragmas()
{
  on_event(PLUGIN_PRAGMAS, attach_to_preprocessor);
}
