/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/text.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

struct ccrh_span ccrh_span_of(const char *text)
{
  return (struct ccrh_span){text, strlen(text)};
}

bool ccrh_span_is(struct ccrh_span span, const char *text)
{
  size_t i = 0;
  while (i < span.length && text[i] && text[i] == span.start[i])
    i++;
  return span.start && i == span.length && !text[i];
}

struct ccrh_span ccrh_span_cut(struct ccrh_span *rest, char separator)
{
  struct ccrh_span head = *rest;
  const char *found = memchr(rest->start, separator, rest->length);
  if (!found) {
    *rest = (struct ccrh_span){NULL, 0};
    return head;
  }
  head.length = (size_t)(found - head.start);
  *rest = (struct ccrh_span){found + 1, rest->length - head.length - 1};
  return head;
}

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

static void set_word(char *word, struct ccrh_span text)
{
  size_t room = CCRH_PROBLEM_WORD_SIZE - sizeof "...";
  snprintf(word, CCRH_PROBLEM_WORD_SIZE, "%.*s%s", (int)least(text.length, room),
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
