/* SPDX-License-Identifier: GPL-3.0-or-later */
/* "Did you mean": the known word that is nearest to a misspelled one. */
#ifndef CCRH_BASE_SPELLING_H
#define CCRH_BASE_SPELLING_H

#include "base/text.h"

/* Keeps the candidate nearest to a misspelled word. Start with {word}; BEST stays null when no
   candidate is near. */
struct ccrh_guess {
  struct ccrh_span word;
  const char *best;
  size_t distance;
};

void ccrh_guess_consider(struct ccrh_guess *guess, const char *candidate);

/* Whether WORD starts FULL, in any letter case, and has all of its capitals. */
bool is_abbreviation(struct ccrh_span word, const char *full);

#endif
