/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/problem.h"

#include <stdio.h>

static void set_word(char *word, struct ccrh_span text)
{
  size_t room = CCRH_PROBLEM_WORD_SIZE - sizeof "...";
  snprintf(word, CCRH_PROBLEM_WORD_SIZE, "%.*s%s", (int)(text.length > room ? room : text.length),
           text.start ? text.start : "", text.length > room ? "..." : "");
}

bool ccrh_complain(struct ccrh_problem *problem, const char *format, struct ccrh_span culprit,
                   const char *second, const char *third)
{
  *problem = (struct ccrh_problem){.format = format, .culprit = culprit};
  set_word(problem->words[0], culprit);
  set_word(problem->words[1], ccrh_span_of(second ? second : ""));
  set_word(problem->words[2], ccrh_span_of(third ? third : ""));
  return false;
}
