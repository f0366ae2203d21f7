/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "graph/statements.h"

#include "base/numbers.h"
#include "base/report.h"

#include <string.h>

enum { MOST_ACTIVATIONS = 1000000 };

const char *const statement_options[STATEMENTS] = {"--calls", "--recursion", "--stack-use",
                                                   "--task"};

static bool parse_value(struct statement *statement, const char *value)
{
  switch (statement->kind) {
  case STATED_CALLS:
    for (struct ccrh_span rest = ccrh_span_of(value); *value && rest.start;) {
      struct ccrh_span name = ccrh_span_cut(&rest, ',');
      if (!name.length)
        return false;
      APPEND(statement->names, copy_span(name));
    }
    return true;
  case STATED_RECURSION:
    return parse_size(value, &statement->number) && statement->number &&
           statement->number <= MOST_ACTIVATIONS;
  case STATED_TASK:
    if (*value && (*value < '0' || *value > '9')) {
      APPEND(statement->names, value);
      return true;
    }
    return parse_size(value, &statement->number) && statement->number;
  default:
    return parse_size(value, &statement->number);
  }
}

void add_statement(statement_list *statements, enum statement_kind kind, const char *value)
{
  static const char *const forms[STATEMENTS] = {
      "FUNCTION=TARGET,...", "FUNCTION=COUNT, with a count from 1 to 1000000", "FUNCTION=SIZE",
      "FUNCTION=STACK, with a size or a variable's name"};
  struct ccrh_span rest = ccrh_span_of(value);
  struct statement statement = {.kind = kind,
                                .text = format_text("%s=%s", statement_options[kind], value),
                                .function = copy_span(ccrh_span_cut(&rest, '='))};
  if (*statement.function && rest.start && parse_value(&statement, copy_span(rest)))
    APPEND(*statements, statement);
  else
    report_error("%s: write %s=%s", statement.text, statement_options[kind], forms[kind]);
}

void add_stored_statements(statement_list *statements, const struct elf_file *image)
{
  size_t first = statements->count;
  for (EACH(section, image->sections)) {
    if (!section->bytes || strcmp(section->name, STATEMENTS_SECTION) != 0)
      continue;
    for (struct ccrh_span rest = {(const char *)section->bytes, section->size}; rest.start;) {
      struct ccrh_span value = ccrh_span_cut(&rest, '\0'), option = ccrh_span_cut(&value, '=');
      for (enum statement_kind kind = 0; value.start && kind < STATEMENTS; kind++)
        if (ccrh_span_is(option, statement_options[kind]))
          add_statement(statements, kind, copy_span(value));
    }
  }
  for (size_t i = first; i < statements->count; i++)
    statements->items[i].is_stored = true;
}

void report_missing_name(const struct statement *statement, const char *what, const char *name,
                         const char *advice)
{
  if (statement->is_stored)
    report_warning("%s, from the link: the name '%s' has been stripped", statement->text, name);
  else
    report_error("%s: the image has no %s '%s'%s", statement->text, what, name, advice);
}
