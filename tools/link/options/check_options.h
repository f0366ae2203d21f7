/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The options of the checks on the call graph. */
#ifndef CCRH_LINK_OPTIONS_CHECK_OPTIONS_H
#define CCRH_LINK_OPTIONS_CHECK_OPTIONS_H

#include "graph/statements.h"

enum { CHECK_STACK = 1, CHECK_VECTORS = 2, CHECK_ADDED_CALLS = 4, ALL_CHECKS = 7 };

struct check_options {
  word_list self_contained;
  statement_list statements;
  bool proves_stack;
  unsigned skipped; /* a set of the checks above */
};

/* The value of --no-check. */
void skip_checks(struct check_options *options, const char *names);

/* LINKS is whether the command makes an image. */
void finish_check_options(const struct check_options *options, bool links);

/* The name of one that asks for something of a link, or null. */
const char *first_check_option(const struct check_options *options);

#endif
