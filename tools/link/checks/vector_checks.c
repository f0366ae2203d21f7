/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/checks/vector_checks.h"

#include "base/report.h"
#include "graph/functions.h"
#include "graph/vectors.h"
#include "link/layout/optimization.h"

static const char *describe_slot(const struct vector *vector)
{
  const char *section = vector->area->section->name;
  if (vector->is_code)
    return format_text("the vector at 0x%08x in %s", vector->address, section);
  return vector->has_known_base
             ? format_text("slot %u of the interrupt table in %s", vector->offset / 4, section)
             : format_text("the interrupt table in %s, at 0x%08x,", section, vector->address);
}

static void check_returns(const struct call_graph *graph)
{
  bool *is_reported = allocate(graph->functions.count);
  for (EACH(vector, graph->vectors)) {
    const struct function *handler = vector->handler;
    if (is_reset_vector(vector) || !handler->returns_to_caller || handler == graph->entry ||
        is_reported[handler->index])
      continue;
    is_reported[handler->index] = true;
    report_warning("%s leads to '%s', which returns like an ordinary function; it needs '#pragma "
                   "interrupt' before its definition, or eiret or feret in assembly",
                   describe_slot(vector), function_name(handler));
  }
}

/* By the function's index. A word of data may be a table that is not known as one. */
static bool *find_used_functions(const struct call_graph *graph)
{
  bool *is_used = allocate(graph->functions.count);
  for (EACH(function, graph->functions))
    is_used[(*function)->index] = (*function)->is_called || (*function)->is_address_taken;
  for (EACH(vector, graph->vectors))
    is_used[vector->handler->index] = true;
  for (EACH(area, graph->areas.list)) {
    struct area *code = NULL;
    const unsigned char *bytes;
    for (uint32_t at = (area->start + 3) & ~3U; (bytes = bytes_in_area(area, at, 4)); at += 4) {
      uint32_t word = little_endian_word(bytes);
      struct area *holder = code_area_at(&graph->areas, code, word);
      const struct function *function = holder ? known_function(graph, holder, word) : NULL;
      code = holder ? holder : code;
      if (function)
        is_used[function->index] = true;
    }
  }
  return is_used;
}

/* The handlers of one name. Only statics can be several. */
struct namesakes {
  function_list functions;
  address_list channels;
  bool is_checked;
};

static bool has_channel(const struct namesakes *handlers, uint32_t slot)
{
  for (EACH(channel, handlers->channels))
    if (*channel == slot || *channel == CCRH_NAMED_CHANNEL)
      return true;
  return false;
}

/* A handler may serve other channels as well as its own. */
static void check_slots(const struct call_graph *graph, const struct namesakes *handlers,
                        const struct function *function)
{
  const struct vector *wrong = NULL;
  for (EACH(vector, graph->vectors)) {
    if (vector->handler != function || vector->is_code || !vector->has_known_base)
      continue;
    if (has_channel(handlers, vector->offset / 4))
      return;
    wrong = wrong ? wrong : vector;
  }
  if (wrong)
    report_warning("the handler '%s' says channel=%u, but is in %s", function_name(function),
                   handlers->channels.items[0], describe_slot(wrong));
}

static struct table find_handlers(const struct call_graph *graph, const function_note_list *notes)
{
  struct table by_name = {0};
  for (EACH(note, *notes)) {
    struct namesakes *handlers = table_get_span(&by_name, note->symbol);
    if (!handlers)
      table_put(&by_name, copy_span(note->symbol), handlers = allocate(sizeof *handlers));
    APPEND(handlers->channels, note->channel);
  }
  for (EACH(area, graph->areas.list))
    for (size_t i = 0; area->is_code && i < area->labels.count; i++) {
      const struct label *label = &area->labels.items[i];
      struct namesakes *handlers = table_get(&by_name, label->symbol->name);
      if (handlers && known_function(graph, area, label->address))
        APPEND(handlers->functions, known_function(graph, area, label->address));
    }
  return by_name;
}

static void warn_of_unused(const word_list *names)
{
  word_list shown = {names->items, names->count < MOST_FINDINGS ? names->count : MOST_FINDINGS};
  if (names->count == 1)
    report_warning("nothing refers to the handler %s, so it never runs; put it in the interrupt "
                   "table",
                   names->items[0]);
  else if (names->count)
    report_warning("nothing refers to %zu handlers that name a channel, so they never run: %s%s",
                   names->count, join_words(&shown), shown.count < names->count ? ", ..." : "");
}

static void check_channels(const struct graph_check *check)
{
  const struct call_graph *graph = check->graph;
  function_note_list notes = find_function_notes(graph->areas.image, CCRH_HAS_CHANNEL);
  if (!notes.count)
    return;
  struct table by_name = find_handlers(graph, &notes);
  const bool *is_used = find_used_functions(graph);
  /* A handler that is not in the image was dropped as unused, unless an option has renamed it. */
  const struct requests *requests = &check->layout->options->requests;
  bool may_be_dropped =
      drops_sections(check->layout) && !requests->renames.count && !requests->library_renames.count;
  word_list unused = {0};
  for (EACH(note, notes)) {
    struct namesakes *handlers = table_get_span(&by_name, note->symbol);
    if (handlers->is_checked)
      continue;
    handlers->is_checked = true;
    bool has_user = false;
    for (EACH(function, handlers->functions)) {
      check_slots(graph, handlers, *function);
      has_user |= is_used[(*function)->index];
    }
    const char *symbol = copy_span(note->symbol);
    if (has_user || (!handlers->functions.count && !may_be_dropped))
      continue;
    APPEND(unused, note->channel == CCRH_NAMED_CHANNEL
                       ? format_text("'%s'", source_name(symbol))
                       : format_text("'%s' (channel=%u)", source_name(symbol), note->channel));
  }
  warn_of_unused(&unused);
}

void check_vectors(const struct graph_check *check)
{
  check_returns(check->graph);
  check_channels(check);
}
