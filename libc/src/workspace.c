/* SPDX-License-Identifier: 0BSD */
/* Conversions have their own memory, so that they work with a full heap, or with none. */
#include "internal.h"

struct workspace __ccrh_workspace;

void __ccrh_clear_workspace(void)
{
  struct workspace *space = &__ccrh_workspace;
  space->free_lists = NULL;
  space->powers_of_5 = space->result = NULL;
  space->used_words = 0;
}

void *__ccrh_take_workspace(size_t size)
{
  struct workspace *space = &__ccrh_workspace;
  unsigned long *start = space->words + space->used_words;
  if (size > sizeof space->words - space->used_words * sizeof *start)
    return NULL;
  for (size_t cleared = 0; cleared < size; cleared += sizeof *start)
    space->words[space->used_words++] = 0;
  return start;
}
