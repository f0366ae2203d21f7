/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Lists of strings, such as the words of a command. A list borrows its strings. */
#ifndef CCRH_BASE_WORD_LIST_H
#define CCRH_BASE_WORD_LIST_H

#include "base/vector.h"

typedef VECTOR(const char *) word_list;

#define ADD_WORDS(command, ...) add_words(command, (const char *const[]){__VA_ARGS__, NULL})
void add_words(word_list *command, const char *const *words);
void add_list(word_list *command, const word_list *words);

/* WORDS with ", " between them. */
const char *join_words(const word_list *words);

#endif
