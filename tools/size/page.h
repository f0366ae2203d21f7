/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The page of --html: one file, which has no script and loads nothing. */
#ifndef CCRH_SIZE_PAGE_H
#define CCRH_SIZE_PAGE_H

#include "size/usage.h"

#include <stdio.h>

/* USAGE is that of the images or maps at PATHS. Needs a UTF-8 LC_CTYPE, like print_json. */
void print_page(FILE *out, const struct usage *usage, const word_list *paths);

#endif
