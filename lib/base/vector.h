/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Growing arrays, in the memory of base/memory.h. */
#ifndef CCRH_BASE_VECTOR_H
#define CCRH_BASE_VECTOR_H

#include "base/memory.h"

/* Empty when zeroed. Appending may move the items. */
#define VECTOR(type)                                                                               \
  struct {                                                                                         \
    __typeof__(type) *items;                                                                       \
    size_t count;                                                                                  \
  }

#define APPEND(vector, ...)                                                                        \
  do {                                                                                             \
    (vector).items =                                                                               \
        make_room((vector).items, (vector).count, 1, sizeof(__typeof__(*(vector).items)));         \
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

/* Returns ITEMS, or a copy of its COUNT items, with room for MORE after them. */
void *make_room(void *items, size_t count, size_t more, size_t item_size)
    __attribute__((returns_nonnull));

#endif
