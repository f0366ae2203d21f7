/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/word_list.h"

#include <stdio.h>
#include <string.h>

void add_words(word_list *command, const char *const *words)
{
  for (; *words; words++)
    APPEND(*command, *words);
}

void add_list(word_list *command, const word_list *words)
{
  for (EACH(word, *words))
    APPEND(*command, *word);
}

const char *join_words(const word_list *words)
{
  size_t size = 1;
  for (EACH(word, *words))
    size += strlen(*word) + 2;
  char *text = allocate(size), *end = text;
  for (EACH(word, *words))
    end += sprintf(end, "%s%s", word == words->items ? "" : ", ", *word);
  return text;
}
