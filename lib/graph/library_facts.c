/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "graph/library_facts.h"

#include "base/c_string.h"
#include "graph/facts.h"
#include "graph/functions.h"

#define STREAM_WRITERS "__swrite|funwriter|fcwriter|fmemwriter|memstream_writer"
#define STREAM_SEEKERS "__sseek|funseeker|fcseeker|fmemseeker|memstream_seeker"

/* Each is a list of names in C, with | between them. A target that is not linked is passed over. */
static const struct row {
  const char *callers;
  const char *witness; /* they call this, which tells them from a user's function of that name */
  const char *targets;
  const char *tables;    /* or the targets are in the arrays from NAME to NAME_end */
  const char *registrar; /* or there are none, unless the program calls one of these */
} rows[] = {
    {"start", "_INITSCT_RH", .tables = "___ctors|___init_array_start"},
    {"_exit", "__trap0", .tables = "___dtors"},
    {"exit", "__call_exitprocs", .targets = "_cleanup_r"},
    {"__call_exitprocs", .registrar = "atexit|on_exit|__cxa_atexit|__register_exitproc"},
    {"raise|_raise_r", "_kill_r", .registrar = "signal|_signal_r"},
    {"__sflush_r", .targets = STREAM_WRITERS "|" STREAM_SEEKERS},
    {"__sfvwrite_r", .targets = STREAM_WRITERS},
    {"_fseeko_r|_ftello_r", .targets = STREAM_SEEKERS},
    {"__srefill_r", .targets = "__sread|__seofread|funreader|fcreader|fmemreader"},
    {"_fclose_r|_freopen_r", .targets = "__sclose|funcloser|fccloser|fmemcloser|memstream_closer"},
    {"_fwalk", .targets = "lflush|__fp_lock|__fp_unlock"},
    {"_fwalk_reent", .targets = "_fclose_r|_fflush_r"},
    {"_wctomb_r|_wcrtomb_r|wcrtomb|wctomb", .targets = "__*_wctomb"},
    {"__ssputs_r", .targets = "fputc"},
    {"__ssrefill_r", .targets = "fgetc"},
    {"__ccrh_run_exit_handlers", .registrar = "atexit|__cxa_atexit"},
    {"__svfscanf_r|__svfiscanf_r|__ssvfscanf_r|__ssvfiscanf_r", .targets = "__*_mbtowc|_strto*l_r"},
    {"_mbtowc_r|_mbrtowc_r|mbrtowc|mbtowc", .targets = "__*_mbtowc"},
};

/* For a stream without a buffer, printf goes through this once, and comes back with one that has.
 */
static const char BUFFERED_PRINTER[] = "__sbprintf";

/* They assert that malloc has worked. */
static const char NUMBER_CONVERTERS[] =
    "_dtoa_r|_ldtoa_r|__multadd|__s2b|__i2b|__multiply|__lshift|"
    "__mdiff|__d2b|__gethex|__pow5mult";

static bool has_one_name(const struct function *function, const char *names)
{
  const struct label *label = function->area ? label_before(function->area, function->start) : NULL;
  if (!label || label->address != function->start)
    return false;
  const char *symbol = label->symbol->name;
  for (struct ccrh_span rest = ccrh_span_of(names); *symbol == '_' && rest.start;)
    if (ccrh_span_is(ccrh_span_cut(&rest, '|'), symbol + 1))
      return true;
  return false;
}

static bool calls_one_of(const struct function *function, const char *names)
{
  for (EACH(edge, function->edges))
    if (has_one_name(edge->callee, names))
      return true;
  return false;
}

static bool is_called_by_program(struct call_graph *graph, const char *names)
{
  for (struct ccrh_span rest = ccrh_span_of(names); rest.start;) {
    function_list found = functions_named_in_c(graph, copy_span(ccrh_span_cut(&rest, '|')));
    for (EACH(registrar, found))
      for (EACH(caller, graph->functions))
        for (EACH(edge, (*caller)->edges))
          if (edge->callee == *registrar && !has_one_name(*caller, names))
            return true;
  }
  return false;
}

static void add_table(struct call_graph *graph, const char *name, struct function_facts *facts)
{
  const struct elf_file *image = graph->areas.image;
  const struct elf_symbol *start = global_symbol_of_image(image, name);
  const struct elf_symbol *end = global_symbol_of_image(
      image,
      same_text(name, "___init_array_start") ? "___init_array_end" : format_text("%s_end", name));
  const struct area *table =
      start && end ? area_at(&graph->areas, NULL, (uint32_t)start->value) : NULL;
  const unsigned char *bytes;
  for (uint64_t at = table ? start->value : 0;
       table && at < end->value && (bytes = bytes_in_area(table, (uint32_t)at, 4)); at += 4) {
    uint32_t target = little_endian_word(bytes);
    APPEND(facts->targets, function_at(graph, code_area_at(&graph->areas, NULL, target), target));
  }
}

static void apply_row(struct call_graph *graph, struct function *function, const struct row *row)
{
  if ((row->witness && !calls_one_of(function, row->witness)) ||
      (row->registrar && is_called_by_program(graph, row->registrar)))
    return;
  struct function_facts *facts = facts_of_function(function);
  facts->has_targets = true;
  function->traced_at = 0;
  for (struct ccrh_span rest = ccrh_span_of(row->tables ? row->tables : "");
       row->tables && rest.start;)
    add_table(graph, copy_span(ccrh_span_cut(&rest, '|')), facts);
  for (struct ccrh_span rest = ccrh_span_of(row->targets ? row->targets : "");
       row->targets && rest.start;) {
    function_list targets = functions_named_in_c(graph, copy_span(ccrh_span_cut(&rest, '|')));
    for (EACH(target, targets))
      APPEND(facts->targets, *target);
  }
}

void attach_library_facts(struct call_graph *graph)
{
  /* The list may grow meanwhile. */
  for (size_t i = 0; i < graph->functions.count; i++) {
    struct function *function = graph->functions.items[i];
    for (size_t j = 0; function->gaps.count && j < CCRH_COUNT(rows); j++)
      if (has_one_name(function, rows[j].callers))
        apply_row(graph, function, &rows[j]);
  }
  function_list printers = functions_named_in_c(graph, BUFFERED_PRINTER);
  for (EACH(printer, printers))
    facts_of_function(*printer)->activations = 1;
}

void drop_library_assertions(struct call_graph *graph)
{
  function_list found = functions_named_in_c(graph, "__assert_func");
  for (size_t i = 0; found.count && i < graph->functions.count; i++) {
    struct function *function = graph->functions.items[i];
    size_t kept = 0;
    for (EACH(edge, function->edges))
      if (edge->callee != found.items[0] || !has_one_name(function, NUMBER_CONVERTERS))
        function->edges.items[kept++] = *edge;
    function->edges.count = kept;
  }
}
