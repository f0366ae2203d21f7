/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ccrh/declarator.h"

#include "base/scanner.h"

/* Unlike ccrh_find_choice, this minds the letter case. */
static bool is_among(struct ccrh_span word, const char *const *words)
{
  for (; *words; words++)
    if (ccrh_span_is(word, *words))
      return true;
  return false;
}

static struct ccrh_span take_last_word(struct ccrh_span *text)
{
  *text = ccrh_span_trim(*text);
  size_t end = text->length;
  while (text->length && ccrh_is_identifier_character(text->start[text->length - 1]))
    text->length--;
  return (struct ccrh_span){text->start + text->length, end - text->length};
}

bool ccrh_is_declarator(struct ccrh_span before, struct ccrh_span after, struct ccrh_span *type)
{
  static const char *const types[] = {"void",   "char",     "short", "int",      "long",
                                      "signed", "unsigned", "const", "volatile", NULL};
  static const char *const storage[] = {"extern", "static", "inline", NULL};
  static const char *const before_calls[] = {"return", "else",          "do", "case",
                                             "sizeof", "__extension__", NULL};
  *type = ccrh_span_of("");
  if (!ccrh_accept(&after, "("))
    return false;
  /* In C++, "long(x)" is an argument. */
  if (is_among(ccrh_scan_word(&after, ""), types) && !ccrh_accept(&after, "("))
    return true;
  struct ccrh_span last = take_last_word(&before);
  if (is_among(last, types))
    return true;
  struct ccrh_span earlier = take_last_word(&before);
  if (is_among(earlier, storage) ||
      (!earlier.length && !before.length && !is_among(last, before_calls)))
    *type = last;
  return false;
}
