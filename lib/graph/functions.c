/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "graph/functions.h"

#include "base/c_string.h"
#include "base/numbers.h"
#include "base/wildcard.h"
#include "object/program.h"

#include <string.h>

static struct function *new_function(struct call_graph *graph, struct area *area, uint32_t start,
                                     uint32_t end)
{
  struct function *function = allocate(sizeof *function);
  function->area = area;
  function->start = start;
  function->end = end;
  function->index = (uint32_t)graph->functions.count;
  APPEND(graph->functions, function);
  if (area)
    *mark_at(area, start) = function->index + 1;
  return function;
}

struct function *function_at(struct call_graph *graph, struct area *area, uint32_t address)
{
  if (area) {
    struct function *known = known_function(graph, area, address);
    return known ? known : new_function(graph, area, address, address);
  }
  for (EACH(function, graph->outside))
    if ((*function)->start == address)
      return *function;
  struct function *function = new_function(graph, NULL, address, address);
  APPEND(graph->outside, function);
  return function;
}

void add_named_functions(struct call_graph *graph)
{
  for (EACH(area, graph->areas.list)) {
    if (!area->is_code)
      continue;
    sort_labels(area);
    for (EACH(label, area->labels)) {
      const struct elf_symbol *symbol = label->symbol;
      if (label->address % 2 || symbol->type == STT_OBJECT ||
          (symbol->type != STT_FUNC && symbol->binding == STB_LOCAL))
        continue;
      struct function *function = function_at(graph, area, label->address);
      if (label->size)
        function->end = label->address + label->size;
    }
  }
}

const char *function_name(const struct function *function)
{
  return name_of_place(function->area, function->start);
}

bool is_symbol_of(const char *symbol, const char *name)
{
  if (*symbol != '_' || (symbol[1] != *name && *name != '*' && *name != '?'))
    return false;
  size_t length = strlen(name);
  if (has_wildcard(name))
    return wildcard_matches(name, symbol + 1) ||
           (strchr(symbol, '.') && wildcard_matches(name, source_name(symbol)));
  return strncmp(symbol + 1, name, length) == 0 &&
         (!symbol[length + 1] || symbol[length + 1] == '.');
}

static function_list find_matches(struct call_graph *graph, const char *pattern, bool is_in_c)
{
  function_list found = {0};
  bool is_exact = !has_wildcard(pattern);
  const char *start = is_in_c ? (const char[]){'_', *pattern} : pattern;
  for (EACH(area, graph->areas.list))
    for (size_t i = 0; area->is_code && i < area->labels.count; i++) {
      const struct label *label = &area->labels.items[i];
      if (is_exact && (label->initials[0] != start[0] || label->initials[1] != start[1]))
        continue;
      const char *name = label->symbol->name;
      if (label->address % 2 == 0 && label->symbol->type != STT_OBJECT &&
          (is_in_c    ? is_symbol_of(name, pattern)
           : is_exact ? same_text(pattern, name)
                      : wildcard_matches(pattern, name)))
        APPEND(found, function_at(graph, area, label->address));
    }
  return found;
}

function_list functions_named_in_c(struct call_graph *graph, const char *pattern)
{
  return find_matches(graph, pattern, true);
}

function_list functions_named(struct call_graph *graph, const char *pattern)
{
  function_list found = {0};
  uint32_t address;
  if (starts_with(pattern, "0x") && parse_hexadecimal(ccrh_span_of(pattern), &address)) {
    APPEND(found, function_at(graph, code_area_at(&graph->areas, NULL, address), address));
    return found;
  }
  found = functions_named_in_c(graph, pattern);
  return found.count ? found : find_matches(graph, pattern, false);
}
