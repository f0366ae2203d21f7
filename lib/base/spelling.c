/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/spelling.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_GUESS = 24 };

static size_t least(size_t a, size_t b)
{
  return a < b ? a : b;
}

static bool same_letter(char a, char b)
{
  return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* Letter case is free, and swapping two neighbours is one edit. */
static size_t edit_distance(struct ccrh_span a, struct ccrh_span b)
{
  size_t cost[LONGEST_GUESS + 1][LONGEST_GUESS + 1];
  for (size_t i = 0; i <= a.length; i++)
    for (size_t j = 0; j <= b.length; j++) {
      if (i == 0 || j == 0) {
        cost[i][j] = i + j;
        continue;
      }
      cost[i][j] = least(least(cost[i - 1][j], cost[i][j - 1]) + 1,
                         cost[i - 1][j - 1] + !same_letter(a.start[i - 1], b.start[j - 1]));
      if (i > 1 && j > 1 && same_letter(a.start[i - 1], b.start[j - 2]) &&
          same_letter(a.start[i - 2], b.start[j - 1]))
        cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
    }
  return cost[a.length][b.length];
}

void ccrh_guess_consider(struct ccrh_guess *guess, const char *candidate)
{
  struct ccrh_span other = ccrh_span_of(candidate);
  if (guess->word.length > LONGEST_GUESS || other.length > LONGEST_GUESS)
    return;
  size_t distance = edit_distance(guess->word, other);
  if (distance <= (other.length + 2) / 3 && (!guess->best || distance < guess->distance)) {
    guess->best = candidate;
    guess->distance = distance;
  }
}

bool is_abbreviation(struct ccrh_span word, const char *full)
{
  return word.length && strncasecmp(word.start, full, word.length) == 0 &&
         !strpbrk(full + word.length, "ABCDEFGHIJKLMNOPQRSTUVWXYZ9");
}
