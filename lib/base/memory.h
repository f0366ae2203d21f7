/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Allocation for short-lived programs: nothing is freed until release_memory. Running out is a
   fatal error. */
#ifndef CCRH_BASE_MEMORY_H
#define CCRH_BASE_MEMORY_H

#include "base/text.h"

/* Zeroed. */
void *allocate(size_t size) __attribute__((returns_nonnull));
void release_memory(void);

char *copy_span(struct ccrh_span span);
char *copy_text(const char *text);
char *format_text(const char *format, ...) CCRH_PRINTF_LIKE(1);

#endif
