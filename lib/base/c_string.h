/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Small helpers for strings that end in a NUL. */
#ifndef CCRH_BASE_C_STRING_H
#define CCRH_BASE_C_STRING_H

#include <stdbool.h>

bool same_text(const char *a, const char *b);
bool starts_with(const char *text, const char *prefix);
const char *lower_case(const char *text);

#endif
