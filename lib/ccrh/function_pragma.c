/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ccrh/function_pragma.h"

#include "ccrh/function_note.h"
#include "base/scanner.h"
#include "base/spelling.h"

#include <string.h>

const char *const ccrh_function_pragma_names[CCRH_FUNCTION_PRAGMAS] = {
    "interrupt",       "inline_asm", "inline",          "noinline",
    "block_interrupt", "align4",     "stack_protector", "no_stack_protector"};

enum key { ENABLE, PRIORITY, CHANNEL, FPU, FXU, CALLT, RESBANK, PARAM, SIZE, NUM, KEYS };

static const struct {
  const char *name;
  enum ccrh_function_pragma pragma;
} keys[KEYS] = {{"enable", CCRH_INTERRUPT},  {"priority", CCRH_INTERRUPT},
                {"channel", CCRH_INTERRUPT}, {"fpu", CCRH_INTERRUPT},
                {"fxu", CCRH_INTERRUPT},     {"callt", CCRH_INTERRUPT},
                {"resbank", CCRH_INTERRUPT}, {"param", CCRH_INTERRUPT},
                {"size", CCRH_INLINE_ASM},   {"num", CCRH_STACK_PROTECTOR}};

struct parser {
  enum ccrh_function_pragma pragma;
  struct ccrh_span rest;
  struct ccrh_problem *problem;
  struct ccrh_request request;
  unsigned keys_seen;
  struct ccrh_span priority;
};

static bool scan_word(struct parser *parser, const char *what, struct ccrh_span *word)
{
  *word = ccrh_scan_word(&parser->rest, "");
  return word->length || ccrh_expected(parser->rest, what, parser->problem);
}

/* The position of the next word among CHOICES, or -1 after a complaint. */
static int scan_choice(struct parser *parser, const char *choices)
{
  struct ccrh_span word;
  if (!scan_word(parser, choices, &word))
    return -1;
  int position = ccrh_find_choice(word, choices);
  if (position < 0)
    ccrh_complain(parser->problem, "bad value %qs; write %qs", word, choices, NULL);
  return position;
}

static bool is_maskable_priority(struct ccrh_span word)
{
  size_t stem = strlen("eiint_priority");
  return word.length > stem &&
         ccrh_word_is((struct ccrh_span){word.start, stem}, "eiint_priority") &&
         ccrh_find_choice((struct ccrh_span){word.start + stem, word.length - stem},
                          "0|1|2|3|4|5|6|7|8|9|10|11|12|13|14|15") >= 0;
}

static bool parse_priority(struct parser *parser)
{
  struct ccrh_span word;
  if (!scan_word(parser, "a priority", &word))
    return false;
  parser->priority = word;
  parser->request.handler.is_fatal = ccrh_find_choice(word, "fenmi|syserr") >= 0;
  parser->request.handler.fe_level =
      ccrh_find_choice(word, "feint|fenmi|syserr|fetrap|rie|ucpop|mip|mdp|pie|mae") >= 0;
  return parser->request.handler.fe_level || is_maskable_priority(word) ||
         ccrh_find_choice(word, "eiint|trap0|trap1|fpp|fpi|fpint|fpe|fxe") >= 0 ||
         ccrh_complain(parser->problem,
                       "unknown priority %qs; expected an exception such as %<FEINT%> or "
                       "%<TRAP0%>, or %<EIINT_PRIORITY0%> to %<EIINT_PRIORITY15%>",
                       word, NULL, NULL);
}

/* The channel makes no code, so a macro's name will do, in parentheses too. */
static bool parse_channel(struct parser *parser)
{
  struct ccrh_span word;
  parser->request.has_channel = true;
  parser->request.channel = CCRH_NAMED_CHANNEL;
  bool is_enclosed = ccrh_accept(&parser->rest, "(");
  return scan_word(parser, "a channel", &word) &&
         (*word.start < '0' || *word.start > '9' ||
          ccrh_parse_number(word, &parser->request.channel, parser->problem)) &&
         (!is_enclosed || ccrh_expect(&parser->rest, ")", parser->problem));
}

static bool parse_parameters(struct parser *parser)
{
  struct ccrh_handler *handler = &parser->request.handler;
  bool is_list = ccrh_accept(&parser->rest, "(");
  do {
    struct ccrh_span word;
    if (!scan_word(parser, "a system register", &word))
      return false;
    int id = ccrh_find_system_register(word);
    if (id < 0)
      return ccrh_complain(parser->problem, "unknown system register %qs", word, NULL, NULL);
    if (handler->parameter_count == CCRH_HANDLER_PARAMETERS)
      return ccrh_complain(parser->problem,
                           "%qs is one too many; a handler has four parameters "
                           "at most",
                           word, NULL, NULL);
    handler->parameters[handler->parameter_count++] = (unsigned)id;
  } while (is_list && ccrh_accept(&parser->rest, ","));
  return !is_list || ccrh_expect(&parser->rest, ")", parser->problem);
}

static bool parse_value(struct parser *parser, enum key key)
{
  struct ccrh_request *request = &parser->request;
  struct ccrh_span word;
  uint32_t size;
  int choice;
  switch (key) {
  case ENABLE:
    choice = scan_choice(parser, "false|manual|true");
    request->handler.nesting = (enum ccrh_nesting)choice;
    return choice >= 0;
  case FPU:
    choice = scan_choice(parser, "auto|false|true");
    request->handler.saves_fpu = (enum ccrh_choice)choice;
    return choice >= 0;
  case CALLT:
    choice = scan_choice(parser, "true|false");
    request->handler.omits_callt = choice == 1;
    return choice >= 0;
  case FXU:
    choice = scan_choice(parser, "auto|false|true");
    request->handler.saves_fxu = (enum ccrh_choice)choice;
    return choice >= 0;
  case PRIORITY:
    return parse_priority(parser);
  case CHANNEL:
    return parse_channel(parser);
  case PARAM:
    return parse_parameters(parser);
  case SIZE:
    return scan_word(parser, "a size", &word) && ccrh_parse_number(word, &size, parser->problem) &&
           (size || ccrh_complain(parser->problem, "size %qs is not positive", word, NULL, NULL));
  default:
    request->has_guard = true;
    return scan_word(parser, "a number", &word) &&
           ccrh_parse_number(word, &request->guard, parser->problem);
  }
}

static bool unknown_key(struct parser *parser, struct ccrh_span name)
{
  struct ccrh_guess guess = {.word = name};
  for (enum key key = 0; key < KEYS; key++)
    if (keys[key].pragma == parser->pragma)
      ccrh_guess_consider(&guess, keys[key].name);
  ccrh_complain(parser->problem,
                guess.best ? "%qs is no setting of %<#pragma %s%>; did you mean %qs?"
                           : "%qs is no setting of %<#pragma %s%>",
                name, ccrh_function_pragma_names[parser->pragma], guess.best);
  parser->problem->suggestion = guess.best;
  return false;
}

static bool parse_setting(struct parser *parser)
{
  struct ccrh_span name;
  if (!scan_word(parser, "a setting", &name))
    return false;
  enum key key = 0;
  while (key < KEYS && !(keys[key].pragma == parser->pragma && ccrh_word_is(name, keys[key].name)))
    key++;
  if (key == KEYS)
    return unknown_key(parser, name);
  if (parser->keys_seen & 1U << key)
    return ccrh_complain(parser->problem, "%qs is given twice", name, NULL, NULL);
  parser->keys_seen |= 1U << key;
  if ((parser->keys_seen & 1U << PRIORITY) && (parser->keys_seen & 1U << CHANNEL))
    return ccrh_complain(parser->problem, "%qs cannot be given together with %qs", name,
                         keys[key == CHANNEL ? PRIORITY : CHANNEL].name, NULL);
  if (key == RESBANK) {
    parser->request.handler.has_bank = true;
    return true;
  }
  if (!ccrh_accept(&parser->rest, "="))
    return ccrh_complain(parser->problem, "%qs needs %<=%> and a value", name, NULL, NULL);
  return parse_value(parser, key);
}

static bool parse_settings(struct parser *parser)
{
  if (ccrh_accept(&parser->rest, ")"))
    return true;
  if (parser->pragma == CCRH_ALIGN4) {
    int mode = scan_choice(parser, "function|loop|innermostloop|all");
    if (mode < 0)
      return false;
    parser->request.align4 = (enum ccrh_align4)(CCRH_ALIGN4_FUNCTION + mode);
  } else {
    do {
      if (!parse_setting(parser))
        return false;
    } while (ccrh_accept(&parser->rest, ","));
  }
  if (parser->request.handler.has_bank && (parser->keys_seen & 1U << PRIORITY) &&
      !ccrh_word_is(parser->priority, "eiint"))
    return ccrh_complain(parser->problem,
                         "priority %qs has no register bank; %<resbank%> is for %<EIINT%> only",
                         parser->priority, NULL, NULL);
  return ccrh_expect(&parser->rest, ")", parser->problem);
}

static bool parse_function(struct parser *parser)
{
  struct ccrh_span *name = &parser->request.function;
  parser->keys_seen = 0;
  parser->request = (struct ccrh_request){
      .align4 = parser->pragma == CCRH_ALIGN4 ? CCRH_ALIGN4_FUNCTION : CCRH_ALIGN4_OFF};
  if (!scan_word(parser, "a function name", name))
    return false;
  if (*name->start >= '0' && *name->start <= '9')
    return ccrh_expected(*name, "a function name", parser->problem);
  return !ccrh_accept(&parser->rest, "(") || parse_settings(parser);
}

bool ccrh_parse_function_pragma(enum ccrh_function_pragma pragma, const char *text,
                                ccrh_request_taker *take, void *context,
                                struct ccrh_problem *problem)
{
  struct parser parser = {.pragma = pragma, .rest = ccrh_span_of(text), .problem = problem};
  bool is_enclosed = ccrh_accept(&parser.rest, "(");
  do {
    if (!parse_function(&parser))
      return false;
    take(&parser.request, context);
  } while (ccrh_accept(&parser.rest, ","));
  return (!is_enclosed || ccrh_expect(&parser.rest, ")", problem)) &&
         ccrh_expect_end(parser.rest, problem);
}

bool ccrh_requests_agree(const struct ccrh_request *a, const struct ccrh_request *b)
{
  return ccrh_encode_handler(&a->handler) == ccrh_encode_handler(&b->handler) &&
         a->align4 == b->align4 && a->has_guard == b->has_guard && a->guard == b->guard;
}

bool ccrh_pragmas_conflict(enum ccrh_function_pragma a, enum ccrh_function_pragma b)
{
  static const unsigned excluded[CCRH_FUNCTION_PRAGMAS] = {
      [CCRH_INLINE] = 1U << CCRH_NOINLINE | 1U << CCRH_INTERRUPT | 1U << CCRH_STACK_PROTECTOR,
      [CCRH_INLINE_ASM] = 1U << CCRH_NOINLINE | 1U << CCRH_INTERRUPT | 1U << CCRH_BLOCK_INTERRUPT |
                          1U << CCRH_STACK_PROTECTOR,
      [CCRH_STACK_PROTECTOR] = 1U << CCRH_NO_STACK_PROTECTOR};
  return (excluded[a] >> b & 1) || (excluded[b] >> a & 1);
}
