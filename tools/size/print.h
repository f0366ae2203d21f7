/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The two forms of ccrh-size's report. Each lists all of USAGE's symbols. */
#ifndef CCRH_SIZE_PRINT_H
#define CCRH_SIZE_PRINT_H

#include "size/usage.h"

#include <stdio.h>

void print_tables(FILE *out, const struct usage *usage);

/* Needs a UTF-8 LC_CTYPE to keep names that are not ASCII. */
void print_json(FILE *out, const struct usage *usage);

#endif
