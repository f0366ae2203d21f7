/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Dependency files for make, and Renesas' options for them. */
#ifndef CCRH_HOST_MAKE_RULE_H
#define CCRH_HOST_MAKE_RULE_H

#include "base/word_list.h"

struct dependency_options {
  bool is_wanted, is_alone; /* the latter: nothing else is made */
  bool has_empty_rules;
  const char *file; /* or null */
  word_list targets;
};

/* -MM, -MMD, -MP, -MF=FILE and -MT=TARGET. False for any other word. */
bool take_dependency_option(struct dependency_options *options, const char *word);

/* TARGET counts if the options name none. The first of INPUTS is the source. */
void write_make_rule(const struct dependency_options *options, const char *path, const char *target,
                     const word_list *inputs);

#endif
