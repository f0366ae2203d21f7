/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "graph/facts.h"

#include "graph/functions.h"

struct function_facts *facts_of_function(struct function *function)
{
  if (!function->facts)
    function->facts = allocate(sizeof *function->facts);
  return function->facts;
}

static function_list find_functions(struct call_graph *graph, const struct statement *statement,
                                    const char *name)
{
  function_list found = functions_named(graph, name);
  if (!found.count)
    report_missing_name(statement, "function", name, "; it may have been inlined or dropped");
  return found;
}

static void apply(struct call_graph *graph, const struct statement *statement)
{
  function_list subjects = find_functions(graph, statement, statement->function);
  bool has_all_targets = true;
  for (size_t i = 0;
       subjects.count && statement->kind == STATED_CALLS && i < statement->names.count; i++) {
    function_list targets = find_functions(graph, statement, statement->names.items[i]);
    has_all_targets &= targets.count != 0;
    for (EACH(subject, subjects))
      for (EACH(target, targets))
        APPEND(facts_of_function(*subject)->targets, *target);
  }
  for (EACH(subject, subjects)) {
    struct function_facts *facts = facts_of_function(*subject);
    facts->has_targets |= statement->kind == STATED_CALLS && has_all_targets;
    facts->has_stack_use |= statement->kind == STATED_STACK_USE;
    if (statement->kind == STATED_RECURSION)
      facts->activations = statement->number;
    else if (statement->kind == STATED_STACK_USE)
      facts->stack_use = statement->number;
  }
}

void attach_facts(struct call_graph *graph, const statement_list *statements)
{
  for (EACH(statement, *statements))
    apply(graph, statement);
}
