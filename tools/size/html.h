/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Names and numbers for a page. */
#ifndef CCRH_SIZE_HTML_H
#define CCRH_SIZE_HTML_H

#include <stdint.h>
#include <stdio.h>

/* For an element or a quoted attribute. A byte that is no character of the locale becomes U+FFFD.
 */
void put_html_text(FILE *out, const char *text);

/* As in 1,048,576. */
const char *grouped_digits(uint64_t number);

/* As in 00001000–00001fff. END is one past the last byte. */
const char *extent_text(uint64_t start, uint64_t end);

/* PART is cut to WHOLE, so that nothing is drawn outside its frame. */
double percent_of(uint64_t part, uint64_t whole);

#endif
