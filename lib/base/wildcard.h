/* SPDX-License-Identifier: GPL-3.0-or-later */
/* rlink's wildcards: * for any text and ? for one character. Brackets mean nothing. */
#ifndef CCRH_BASE_WILDCARD_H
#define CCRH_BASE_WILDCARD_H

#include "base/word_list.h"

bool has_wildcard(const char *pattern);
size_t count_stars(const char *pattern);
bool wildcard_matches(const char *pattern, const char *name);
bool any_wildcard_matches(const word_list *patterns, const char *name);

/* REPLACEMENT, with each * replaced by what the same * of PATTERN matched in NAME. Null when NAME
   does not match. The two have equally many stars. */
const char *wildcard_rename(const char *pattern, const char *name, const char *replacement);

#endif
