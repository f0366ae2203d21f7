/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/checks/added_calls.h"

#include "base/report.h"
#include "base/wildcard.h"
#include "graph/functions.h"

/* libgcc's, whose names have a machine mode and a count of operands; those that save registers;
   and CC-RH's. No source calls these. */
static const char *const compilers_routines[] = {
    "___*?i2",   "___*?i3",  "___*?i4",    "___*?f2",   "___*?f3",           "___*?c3", "___fix*",
    "___float*", "__save_*", "__return_*", "__callt_*", "___stack_chk_fail", "__COM_*"};

struct added_call {
  const struct function *caller;
  const struct edge *edge;
};

static const char *symbol_at_start(const struct function *function)
{
  const struct label *label = function->area ? label_before(function->area, function->start) : NULL;
  return label && label->address == function->start ? label->symbol->name : "";
}

static bool is_added(const struct table *noted, const struct function *caller,
                     const struct function *callee)
{
  const char *symbol = symbol_at_start(callee);
  for (size_t i = 0; i < CCRH_COUNT(compilers_routines); i++)
    if (wildcard_matches(compilers_routines[i], symbol))
      return true;
  return callee->is_helper ||
         table_get(noted, format_text("%s %s", symbol_at_start(caller), symbol));
}

static bool is_first_to_callee(const struct function *caller, const struct edge *edge)
{
  const struct edge *first = caller->edges.items;
  while (first->callee != edge->callee)
    first++;
  return first == edge;
}

static bool runs_from_ram(const struct graph_check *check, const struct area *area)
{
  const struct section *section = find_section(check->layout, area->section->name);
  return area->is_code && section && section->ram_name && !is_self_contained(check, area);
}

void warn_of_added_calls(const struct graph_check *check)
{
  const struct areas *areas = &check->graph->areas;
  bool *is_in_ram = allocate(areas->list.count);
  for (EACH(area, areas->list))
    is_in_ram[area - areas->list.items] = runs_from_ram(check, area);
  struct table noted = {0};
  function_note_list notes = find_function_notes(areas->image, CCRH_HAS_ADDED_CALL);
  for (EACH(note, notes))
    table_put(&noted, format_text("%s %s", copy_span(note->symbol), copy_span(note->callee)), note);

  VECTOR(struct added_call) calls = {0};
  address_list sites = {0};
  for (EACH(item, check->graph->functions)) {
    const struct function *caller = *item;
    if (!caller->area || !is_in_ram[caller->area - areas->list.items])
      continue;
    for (EACH(edge, caller->edges))
      if (is_in_flash(check, edge->callee->area, edge->callee->start) &&
          is_added(&noted, caller, edge->callee) && is_first_to_callee(caller, edge)) {
        APPEND(calls, (struct added_call){caller, edge});
        if (sites.count < MOST_FINDINGS)
          APPEND(sites, edge->site);
      }
  }
  word_list lines = find_source_lines(check, &sites);
  for (size_t i = 0; i < sites.count; i++)
    report_warning("%s'%s' runs from RAM, but the compiler has made it call '%s' in flash",
                   lines.items[i], function_name(calls.items[i].caller),
                   function_name(calls.items[i].edge->callee));
  if (calls.count > sites.count)
    report_note("%zu more such calls are not shown", calls.count - sites.count);
  if (calls.count)
    report_note("if flash is busy while that code runs, check it with --self-contained; if not, "
                "say --no-check=added-calls");
}
