/* SPDX-License-Identifier: GPL-3.0-or-later */
/* ccrh-size's reports, as tables and as JSON. */
#ifndef CCRH_SIZE_PRINT_H
#define CCRH_SIZE_PRINT_H

#include "size/difference.h"
#include "size/print_stack.h"

#include <stdio.h>

struct report_options {
  size_t most_symbols;
  bool shows_addresses;
  const struct stack_table *stacks; /* or null */
};

void print_tables(FILE *out, const struct usage *usage, struct report_options options);
void print_difference_tables(FILE *out, const struct difference *difference, size_t most_symbols);

/* Both need a UTF-8 LC_CTYPE to keep names that are not ASCII. */
void print_json(FILE *out, const struct usage *usage, struct report_options options);
void print_difference_json(FILE *out, const struct difference *difference, size_t most_symbols);

#endif
