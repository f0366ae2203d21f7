/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Allocation for short-lived tools: nothing is freed until release_memory. Running out is fatal. */
#ifndef CCRH_BASE_MEMORY_H
#define CCRH_BASE_MEMORY_H

#include "base/text.h"

#define PRINTF_LIKE(index) __attribute__((format(printf, index, (index) + 1)))

/* Zeroed. */
void *allocate(size_t size) __attribute__((returns_nonnull));
void release_memory(void);

char *copy_span(struct ccrh_span span);
char *copy_text(const char *text);
char *format_text(const char *format, ...) PRINTF_LIKE(1);

/* A growing array, empty when zeroed. Appending may move the items. */
#define VECTOR(type)                                                                               \
  struct {                                                                                         \
    __typeof__(type) *items;                                                                       \
    size_t count;                                                                                  \
  }

#define APPEND(vector, ...)                                                                        \
  do {                                                                                             \
    (vector).items =                                                                               \
        make_room((vector).items, (vector).count, sizeof(__typeof__(*(vector).items)));            \
    (vector).items[(vector).count] = (__VA_ARGS__);                                                \
    (vector).count++;                                                                              \
  } while (0)

/* ITEM points to each item in turn. */
/* NOLINTBEGIN(bugprone-macro-parentheses): ITEM is a declarator. */
#define EACH(item, vector)                                                                         \
  __typeof__(*(vector).items) *item = (vector).items;                                              \
  item &&item != (vector).items + (vector).count;                                                  \
  item++
/* NOLINTEND(bugprone-macro-parentheses) */

void *make_room(void *items, size_t count, size_t item_size) __attribute__((returns_nonnull));

typedef VECTOR(const char *) word_list;

#endif
