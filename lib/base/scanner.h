/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Words, numbers and punctuation, for the grammars of pragmas and of assembly. */
#ifndef CCRH_BASE_SCANNER_H
#define CCRH_BASE_SCANNER_H

#include "base/problem.h"

#include <stdint.h>

/* Each function that takes REST skips blanks first, and moves REST past what it accepts. */
bool ccrh_at_end(struct ccrh_span *rest);
bool ccrh_accept(struct ccrh_span *rest, const char *punctuation);

/* Letters, digits, "_", "$", bytes above 127 and the characters of EXTRA. May be empty. */
struct ccrh_span ccrh_scan_word(struct ccrh_span *rest, const char *extra);

/* A run of anything but blanks and quotes, or a string with its quotes, of which the second may be
   missing. Empty at the end. */
struct ccrh_span ccrh_scan_field(struct ccrh_span *rest);

/* Not <ctype.h>, whose answers depend on the locale. */
static inline char ccrh_lower(char c)
{
  return c >= 'A' && c <= 'Z' ? (char)(c - 'A' + 'a') : c;
}

/* An ASCII letter, a digit or "_". */
static inline bool ccrh_is_identifier_character(char c)
{
  return (ccrh_lower(c) >= 'a' && ccrh_lower(c) <= 'z') || (c >= '0' && c <= '9') || c == '_';
}

/* Complains that WHAT should stand at the start of REST. Returns false. */
bool ccrh_expected(struct ccrh_span rest, const char *what, struct ccrh_problem *problem);
bool ccrh_expect(struct ccrh_span *rest, const char *punctuation, struct ccrh_problem *problem);
bool ccrh_expect_end(struct ccrh_span rest, struct ccrh_problem *problem);

/* A C integer constant of at most 32 bits, in any of its four bases. */
bool ccrh_parse_number(struct ccrh_span word, uint32_t *value, struct ccrh_problem *problem);

/* Whether WORD is TEXT, which is in lower case and may end at a "|", in any letter case. */
bool ccrh_word_is(struct ccrh_span word, const char *text);

/* The position of WORD, in any letter case, among CHOICES such as "a|b|c"; or -1. */
int ccrh_find_choice(struct ccrh_span word, const char *choices);

#endif
