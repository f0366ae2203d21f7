/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Slices of text. */
#ifndef CCRH_BASE_TEXT_H
#define CCRH_BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>

#define CCRH_PRINTF_LIKE(index) __attribute__((format(printf, index, (index) + 1)))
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

/* Without the blanks at its ends. */
struct ccrh_span ccrh_span_trim(struct ccrh_span span);

#endif
