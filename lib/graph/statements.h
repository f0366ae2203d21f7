/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the user states of a program that its code does not show. ccrh-link and ccrh-size take the
   same options for this, and the link leaves them in the image. */
#ifndef CCRH_GRAPH_STATEMENTS_H
#define CCRH_GRAPH_STATEMENTS_H

#include "base/word_list.h"
#include "object/elf_file.h"

enum statement_kind { STATED_CALLS, STATED_RECURSION, STATED_STACK_USE, STATED_TASK, STATEMENTS };

extern const char *const statement_options[STATEMENTS];

struct statement {
  enum statement_kind kind;
  const char *text; /* the whole option */
  bool is_stored;   /* the link has accepted it, so a missing name was stripped since */
  const char *function;
  word_list names; /* the targets of its calls, or the variable that is a task's stack */
  uint32_t number; /* else, of activations or bytes */
};

typedef VECTOR(struct statement) statement_list;

/* VALUE is what follows the option's name and its "=". Reports an error if it is malformed. */
void add_statement(statement_list *statements, enum statement_kind kind, const char *value);

/* Those of the link that made IMAGE. */
void add_stored_statements(statement_list *statements, const struct elf_file *image);

/* WHAT is the kind of thing that NAME should be. ADVICE ends the message. */
void report_missing_name(const struct statement *statement, const char *what, const char *name,
                         const char *advice);

/* All that is stated of one function. */
struct function_facts {
  VECTOR(struct function *) targets;
  bool has_targets, has_stack_use;
  uint32_t activations; /* 0 if they are not stated */
  uint32_t stack_use;
};

#endif
