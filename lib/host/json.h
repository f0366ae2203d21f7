/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Text for JSON. */
#ifndef CCRH_HOST_JSON_H
#define CCRH_HOST_JSON_H

#include <stdio.h>

/* With its quotes. A byte that is no character of the locale becomes U+FFFD. */
void put_json_string(FILE *out, const char *text);

#endif
