/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Slices of users' text, and the messages that quote them. */
#ifndef CCRH_BASE_TEXT_H
#define CCRH_BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>

#define CCRH_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* Borrows its characters, which need not end in a NUL. */
struct ccrh_span {
  const char *start;
  size_t length;
};

struct ccrh_span ccrh_span_of(const char *text);
bool ccrh_span_is(struct ccrh_span span, const char *text);

/* Cuts REST at its first SEPARATOR and returns what came before. Without one it returns all of
   REST, and sets REST's start to null. */
struct ccrh_span ccrh_span_cut(struct ccrh_span *rest, char separator);

/* Keeps the candidate nearest to a misspelled word. Start with {word}; BEST stays null when no
   candidate is near. */
struct ccrh_guess {
  struct ccrh_span word;
  const char *best;
  size_t distance;
};

void ccrh_guess_consider(struct ccrh_guess *guess, const char *candidate);

enum { CCRH_PROBLEM_WORDS = 3, CCRH_PROBLEM_WORD_SIZE = 80 };

/* A diagnostic for the caller to print. Users' text is only ever in WORDS, never in FORMAT. */
struct ccrh_problem {
  const char *format; /* GCC's notation, with a %qs or %s for each word; null if all is well */
  char words[CCRH_PROBLEM_WORDS][CCRH_PROBLEM_WORD_SIZE];
  struct ccrh_span culprit; /* the part of the input to point at */
  const char *suggestion;   /* what CULPRIT probably meant, or null */
};

/* Fills PROBLEM with CULPRIT as the first word; SECOND and THIRD may be null. Returns false. */
bool ccrh_complain(struct ccrh_problem *problem, const char *format, struct ccrh_span culprit,
                   const char *second, const char *third);

#endif
