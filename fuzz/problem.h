/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What must hold of every problem that a parser describes. */
#ifndef CCRH_FUZZ_PROBLEM_H
#define CCRH_FUZZ_PROBLEM_H

#undef NDEBUG
#include <assert.h>
#include <string.h>

#include "base/problem.h"

static inline bool lies_within(struct ccrh_span part, const char *text)
{
  return part.start >= text && part.start + part.length <= text + strlen(text);
}

/* GCC aborts on a directive that it does not know, and is given only so many words. */
static inline void check_problem(const struct ccrh_problem *problem)
{
  assert(problem->format);
  size_t words = 0;
  int open_quotes = 0;
  for (const char *mark = problem->format; (mark = strchr(mark, '%')); mark += 2) {
    if (mark[1] == '<' || mark[1] == '>')
      open_quotes += mark[1] == '<' ? 1 : -1;
    else if (strncmp(mark, "%s", 2) == 0 || (!open_quotes && strncmp(mark, "%qs", 3) == 0))
      words++;
    else
      assert(!"a known directive");
    assert(open_quotes == 0 || open_quotes == 1);
  }
  assert(!open_quotes && words <= CCRH_PROBLEM_WORDS);
  for (size_t i = 0; i < words; i++) {
    assert(memchr(problem->words[i], '\0', CCRH_PROBLEM_WORD_SIZE));
    /* Only the culprit can be empty: the others name the remedy. */
    assert(i == 0 || problem->words[i][0]);
  }
}

#endif
