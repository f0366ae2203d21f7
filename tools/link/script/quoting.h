/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Users' names as words of a linker script. A name that cannot be written is an error. */
#ifndef CCRH_LINK_SCRIPT_QUOTING_H
#define CCRH_LINK_SCRIPT_QUOTING_H

#include "base/word_list.h"

#include <stdio.h>

/* Always in quotes. */
const char *script_string(const char *text);

/* A section or a symbol, in quotes if it needs them. */
const char *script_name(const char *name);

/* The input-section pattern that matches NAME and nothing else. */
const char *exact_pattern(const char *name);

/* Patterns that together match all that starts with PREFIX, except the EXCEPTIONS that do. */
word_list patterns_except(const char *prefix, const word_list *exceptions);

#define SCRIPT_SIGNATURE "Written by ccrh-link"
void write_script_heading(FILE *out);

#endif
