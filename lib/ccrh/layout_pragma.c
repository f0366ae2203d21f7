/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ccrh/layout_pragma.h"

#include "base/scanner.h"

static bool scan_number(struct ccrh_span *rest, struct ccrh_span *word, uint32_t *value,
                        struct ccrh_problem *problem)
{
  *word = ccrh_scan_word(rest, "");
  return word->length ? ccrh_parse_number(*word, value, problem)
                      : ccrh_expected(*rest, "a number", problem);
}

static bool scan_alignment(struct ccrh_span *rest, struct ccrh_pack *pack,
                           struct ccrh_problem *problem)
{
  struct ccrh_span word;
  if (!scan_number(rest, &word, &pack->alignment, problem))
    return false;
  pack->has_alignment = true;
  uint32_t bytes = pack->alignment;
  if ((bytes & (bytes - 1)) || bytes > (pack->is_bare ? 4 : 16) || (!bytes && pack->is_bare))
    return ccrh_complain(problem, "bad alignment %qs in %<#pragma pack%>; write %s", word,
                         pack->is_bare ? "1, 2 or 4" : "1, 2, 4, 8 or 16", NULL);
  return true;
}

static bool parse_stack_operands(struct ccrh_span *rest, struct ccrh_pack *pack,
                                 struct ccrh_problem *problem)
{
  while (ccrh_accept(rest, ",")) {
    struct ccrh_span after = *rest, word = ccrh_scan_word(&after, "");
    bool is_name = word.length && (*word.start < '0' || *word.start > '9');
    if (is_name ? pack->id.length > 0 : pack->has_alignment || pack->action == CCRH_PACK_POP)
      return ccrh_complain(problem, "unexpected %qs in %<#pragma pack%>", word, NULL, NULL);
    if (is_name) {
      pack->id = word;
      *rest = after;
    } else if (!scan_alignment(rest, pack, problem)) {
      return false;
    }
  }
  return true;
}

bool ccrh_parse_pack_pragma(const char *text, struct ccrh_pack *pack, struct ccrh_problem *problem)
{
  struct ccrh_span rest = ccrh_span_of(text);
  *pack = (struct ccrh_pack){.is_bare = !ccrh_accept(&rest, "(")};
  if (pack->is_bare)
    return ccrh_at_end(&rest) ||
           (scan_alignment(&rest, pack, problem) && ccrh_expect_end(rest, problem));

  struct ccrh_span after = rest, word = ccrh_scan_word(&after, "");
  if (ccrh_span_is(word, "push") || ccrh_span_is(word, "pop")) {
    pack->action = ccrh_span_is(word, "push") ? CCRH_PACK_PUSH : CCRH_PACK_POP;
    rest = after;
    if (!parse_stack_operands(&rest, pack, problem))
      return false;
  } else if (word.length && !scan_alignment(&rest, pack, problem)) {
    return false;
  }
  return ccrh_expect(&rest, ")", problem) && ccrh_expect_end(rest, problem);
}

bool ccrh_parse_bit_order_pragma(const char *text, enum ccrh_choice *left,
                                 struct ccrh_problem *problem)
{
  struct ccrh_span rest = ccrh_span_of(text), word = ccrh_scan_word(&rest, "");
  int position = ccrh_find_choice(word, "|right|left");
  if (position < 0)
    return ccrh_complain(problem, "bad bit order %qs; write %<left%> or %<right%>", word, NULL,
                         NULL);
  *left = (enum ccrh_choice)position;
  return ccrh_expect_end(rest, problem);
}

static bool parse_group_id(struct ccrh_span *rest, struct ccrh_problem *problem)
{
  struct ccrh_span key = ccrh_scan_word(rest, "");
  if (!ccrh_word_is(key, "id"))
    return ccrh_expected(key.length ? key : *rest, "id=\"NAME\"", problem);
  if (!ccrh_expect(rest, "=", problem) || !ccrh_expect(rest, "\"", problem))
    return false;
  struct ccrh_span id = ccrh_span_cut(rest, '"');
  bool valid = id.length && rest->start;
  for (size_t i = 0; valid && i < id.length; i++)
    valid = ccrh_is_identifier_character(id.start[i]);
  return valid ||
         ccrh_complain(problem, "bad group name %qs; write letters, digits and %<_%> in quotes", id,
                       NULL, NULL);
}

bool ccrh_parse_register_group_pragma(const char *text, struct ccrh_address_range *range,
                                      struct ccrh_problem *problem)
{
  struct ccrh_span rest = ccrh_span_of(text), first, last;
  if (!scan_number(&rest, &first, &range->first, problem) || !ccrh_expect(&rest, ",", problem) ||
      !scan_number(&rest, &last, &range->last, problem))
    return false;
  if (range->first > range->last)
    return ccrh_complain(problem, "the start address %qs is above the end address", first, NULL,
                         NULL);
  return (!ccrh_accept(&rest, ",") || parse_group_id(&rest, problem)) &&
         ccrh_expect_end(rest, problem);
}
