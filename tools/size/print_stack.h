/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The report of --stack, as a table and as JSON. */
#ifndef CCRH_SIZE_PRINT_STACK_H
#define CCRH_SIZE_PRINT_STACK_H

#include "graph/stack_table.h"

#include <stdio.h>

void print_stack_table(FILE *out, const struct stack_table *table);

/* One object, to stand as a member's value. */
void print_stack_json(FILE *out, const struct stack_table *table);

#endif
