/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Small questions about text. */
#ifndef CCRH_BASE_WORDS_H
#define CCRH_BASE_WORDS_H

#include "base/memory.h"

#include <stdint.h>

bool same_text(const char *a, const char *b);
bool starts_with(const char *text, const char *prefix);
const char *lower_case(const char *text);

/* Without the blanks at its ends. */
struct ccrh_span trim_span(struct ccrh_span span);

/* An address as rlink spells it: hexadecimal, within 32 bits. A leading 0x is allowed. */
bool parse_hexadecimal(struct ccrh_span text, uint32_t *value);

/* A count of bytes: decimal or 0x hexadecimal, perhaps with K or M, within 32 bits. */
bool parse_size(const char *text, uint32_t *value);

/* WORDS with ", " between them. */
const char *join_words(const word_list *words);

#endif
