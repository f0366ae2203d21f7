/* SPDX-License-Identifier: GPL-3.0-or-later */
/* GNU assembly in which the symbols are still open. Each copy of an inline_asm body needs labels
   of its own, and LTO may rename what the body refers to. */
#ifndef CCRH_ASM_LISTING_H
#define CCRH_ASM_LISTING_H

#include "asm/operand.h"

/* In a listing's text, a symbol stands between these two bytes, which no name can hold. */
enum { CCRH_SYMBOL_START = '\1', CCRH_SYMBOL_END = '\2' };

/* All zero when empty. */
struct ccrh_listing {
  char *text; /* each line ends in a newline, and the whole in a NUL */
  size_t length, line_count;
  struct ccrh_value *references; /* each listed value that has a symbol */
  size_t reference_count;
};

/* A newline may only come last. */
void ccrh_list(struct ccrh_listing *listing, const char *format, ...) CCRH_PRINTF_LIKE(2);
void ccrh_list_symbol(struct ccrh_listing *listing, struct ccrh_span name);

/* A constant, or the symbol with its addend inside GNU's WRAPPER(), if that is not null. */
void ccrh_list_value(struct ccrh_listing *listing, const struct ccrh_value *value,
                     const char *wrapper);

/* Finds the next symbol in the text at REST, which may be null, and moves REST past it. */
bool ccrh_next_symbol(const char **rest, struct ccrh_span *symbol);

#endif
