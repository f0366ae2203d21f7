/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The plugin's pragmas are not registered with GCC. libcpp then takes them for unknown ones, and
   offers each to the callback "def_pragma", which reads its tokens and spells them back into text
   for the library's grammars. The place of each token in that text is kept for diagnostics. */
#include "preprocess/pragma-reader.h"

#include "internals/list-strings.h"
#include "internals/pragma-operator.h"
#include "preprocess/early-operator.h"
#include "support/diagnostics.h"
#include "support/token-text.h"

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
static void (*previous_def_pragma)(cpp_reader *, location_t);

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

static void report_at_culprit(void (*report)(location_t, const ccrh_problem *, bool),
                              const pragma_line *pragma, const ccrh_problem *problem)
{
  const token_place *place = place_of(problem->culprit);
  bool is_whole_token = place && place->end - place->start == problem->culprit.length;
  report(place ? place->location : pragma->location, problem, is_whole_token);
}

void pragma_error(const pragma_line *pragma, const ccrh_problem *problem)
{
  report_at_culprit(report_error, pragma, problem);
}

void pragma_warning(const pragma_line *pragma, const ccrh_problem *problem)
{
  report_at_culprit(report_warning, pragma, problem);
}

static void read_text(cpp_reader *reader, bool with_places)
{
  text.truncate(0);
  places.truncate(0);
  for (const cpp_token *token; (token = cpp_get_token(reader))->type != CPP_EOF;) {
    if ((token->flags & PREV_WHITE) && !text.is_empty())
      text.safe_push(' ');
    size_t start = text.length();
    append_token(&text, token);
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
      location_t operator_location;
      bool is_operator = is_in_pragma_operator(&operator_location);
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
  if (previous_def_pragma)
    previous_def_pragma(reader, line);
}

void start_reading_pragmas()
{
  if (flag_preprocess_only && !GCC_RUNS_OPERATOR_EARLY)
    return;
  watch_for_early_operators(parse_in);
  watch_list_strings(parse_in);
  watch_pragma_operators();
  WRAP_HOOK(cpp_get_callbacks(parse_in)->def_pragma, previous_def_pragma, def_pragma);
}
