/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a parser found wrong. A parser knows nothing of where its text came from, and may try
   another reading, so it only describes the problem. Its caller finds the location and calls
   ccrh_report. */
#ifndef CCRH_BASE_PROBLEM_H
#define CCRH_BASE_PROBLEM_H

#include "base/text.h"

enum { CCRH_PROBLEM_WORDS = 3, CCRH_PROBLEM_WORD_SIZE = 80 };

/* Users' text is only ever in WORDS, never in FORMAT. */
struct ccrh_problem {
  const char *format; /* in the notation of base/diagnostic.h; null if all is well */
  char words[CCRH_PROBLEM_WORDS][CCRH_PROBLEM_WORD_SIZE];
  struct ccrh_span culprit; /* the part of the input to point at */
  const char *suggestion;   /* what CULPRIT probably meant, or null */
};

/* Fills PROBLEM with CULPRIT as the first word; SECOND and THIRD may be null. Returns false. */
bool ccrh_complain(struct ccrh_problem *problem, const char *format, struct ccrh_span culprit,
                   const char *second, const char *third);

#endif
