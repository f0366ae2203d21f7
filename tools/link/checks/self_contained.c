/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A search by breadth from each function of the sections, through calls and through the addresses
   that code and data hold. It goes on through RAM, and stops with an error at flash. */
#include "link/checks/self_contained.h"

#include "base/report.h"
#include "base/wildcard.h"
#include "graph/functions.h"
#include "graph/references.h"
#include "graph/stack_text.h"

/* A function, or data. */
struct reached {
  const struct reached *from;
  uint32_t site; /* in FROM */
  const struct function *function;
  struct area *area;
  uint32_t address;
};

struct search {
  const struct graph_check *check;
  struct reference_index references;
  VECTOR(const struct reached *) queue;
  struct table seen;
  size_t faults;
};

static const char *name_of(const struct reached *place)
{
  if (place->function || label_around(place->area, place->address) ||
      has_label_at(place->area, place->address))
    return format_text("'%s'", name_of_place(place->area, place->address));
  return format_text("the constant at 0x%08x", place->address);
}

static const struct reached *origin_of(const struct reached *place)
{
  while (place->from)
    place = place->from;
  return place;
}

static void report_chain(const struct search *search, const struct reached *last)
{
  VECTOR(const struct reached *) steps = {0};
  address_list sites = {0};
  for (const struct reached *place = last; place->from; place = place->from) {
    APPEND(steps, place);
    APPEND(sites, place->site);
  }
  word_list lines = find_source_lines(search->check, &sites);
  for (size_t i = steps.count; i--;) {
    const struct reached *place = steps.items[i];
    report_note("%s%s %s %s", lines.items[i], name_of(place->from),
                place->function         ? "calls"
                : place->from->function ? "uses"
                                        : "holds the address of",
                name_of(place));
  }
}

static void report_flash(struct search *search, const struct reached *place)
{
  if (search->faults++ >= MOST_FINDINGS)
    return;
  const struct reached *origin = origin_of(place);
  report_error("%s is not self-contained: %s reaches %s, which is in flash%s",
               origin->area->section->name, name_of(origin), name_of(place),
               place->area ? format_text(", in %s", place->area->section->name) : "");
  report_chain(search, place);
}

static void report_unknown(struct search *search, const struct reached *place, uint32_t site,
                           const char *what)
{
  if (search->faults++ >= MOST_FINDINGS)
    return;
  address_list sites = {&site, 1};
  report_error("%s%s may not be self-contained: %s",
               find_source_lines(search->check, &sites).items[0],
               origin_of(place)->area->section->name, what);
  report_chain(search, place);
}

static void reach(struct search *search, struct reached place)
{
  const char *key = format_text("%p %x", (void *)place.area, place.address);
  if (table_get(&search->seen, key))
    return;
  struct reached *kept = allocate(sizeof *kept);
  *kept = place;
  table_put(&search->seen, key, kept);
  if (is_in_flash(search->check, place.area, place.address) &&
      !(place.area && is_self_contained(search->check, place.area)))
    report_flash(search, kept);
  else
    APPEND(search->queue, kept);
}

/* The address of a function is harmless, since a call through it is an edge or a gap. */
static void reach_data(struct search *search, const struct reached *from,
                       struct data_reference reference)
{
  struct area *area = reference.area;
  if (area->is_code && area_holds(area, reference.address)) {
    const struct function *function = known_function(search->check->graph, area, reference.address);
    if ((function && has_size(function) && !reference.is_read) ||
        !is_in_flash(search->check, area, reference.address) ||
        is_self_contained(search->check, area))
      return;
  }
  const struct label *variable = label_around(area, reference.address);
  reach(search, (struct reached){from, reference.site, NULL, area,
                                 variable ? variable->address : reference.address});
}

static void report_gaps_of(struct search *search, const struct reached *place)
{
  const struct function *function = place->function;
  for (EACH(gap, function->gaps)) {
    struct found_gap found = {function, gap->kind, gap->site};
    bool is_stated = function->facts && function->facts->has_targets;
    if (gap->kind == GAP_NO_INSTRUCTION)
      report_unknown(search, place, gap->site, describe_gap(&found));
    else if (gap->kind == GAP_INDIRECT_CALL || (gap->kind == GAP_NO_CODE && !is_stated))
      report_unknown(
          search, place, gap->site,
          format_text("%s; state what it calls with %s", describe_gap(&found),
                      remedy_for_gap(&(struct found_gap){function, GAP_INDIRECT_CALL, 0})));
  }
  if (function->traps)
    report_unknown(search, place, function->trap_site,
                   format_text("%s raises a trap, which goes through the vectors", name_of(place)));
}

static void search_from(struct search *search, const struct reached *place)
{
  const struct function *function = place->function;
  data_reference_list references =
      function ? references_of_code(&search->references, function)
               : references_of_data(&search->references, place->area, place->address);
  if (function) {
    report_gaps_of(search, place);
    for (EACH(edge, function->edges)) {
      struct function *callee = edge->callee;
      /* What a helper does is in its caller's edges and references. */
      if (edge->kind != EDGE_HELPER || (is_in_flash(search->check, callee->area, callee->start) &&
                                        !is_self_contained(search->check, callee->area)))
        reach(search, (struct reached){place, edge->site, callee, callee->area, callee->start});
    }
  }
  for (EACH(reference, references))
    reach_data(search, place, *reference);
}

static void check_patterns(const struct layout *layout)
{
  for (EACH(pattern, layout->options->checks.self_contained)) {
    bool has_match = false;
    for (EACH(section, layout->sections))
      has_match |=
          (*section)->may_have_bytes && (wildcard_matches(*pattern, (*section)->name) ||
                                         wildcard_matches(*pattern, output_name(*section)));
    if (!has_match)
      report_error("--self-contained: no section matches '%s'", *pattern);
  }
}

void check_self_contained(const struct graph_check *check)
{
  check_patterns(check->layout);
  struct search search = {.check = check, .references = index_references(&check->graph->areas)};
  for (EACH(item, check->graph->functions)) {
    struct function *function = *item;
    if (function->area && !function->is_helper && is_self_contained(check, function->area))
      reach(&search, (struct reached){NULL, 0, function, function->area, function->start});
  }
  for (size_t i = 0; i < search.queue.count; i++)
    search_from(&search, search.queue.items[i]);
  if (search.faults > MOST_FINDINGS)
    report_note("%zu more such faults are not shown", search.faults - MOST_FINDINGS);
}
