/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/checks/stack_checks.h"

#include "base/report.h"
#include "graph/stack_table.h"
#include "graph/stack_text.h"

#include <inttypes.h>

static void report_gaps(const struct graph_check *check, const gap_list *gaps, bool are_errors)
{
  address_list sites = {0};
  for (size_t i = 0; i < gaps->count && i < MOST_FINDINGS; i++)
    APPEND(sites, gaps->items[i].site);
  word_list lines = find_source_lines(check, &sites);
  for (size_t i = 0; i < sites.count; i++) {
    const struct found_gap *gap = &gaps->items[i];
    if (are_errors)
      report_error("%sthe stack has no known limit, since %s; state it with %s", lines.items[i],
                   describe_gap(gap), remedy_for_gap(gap));
    else
      report_note("%sit may need more, since %s", lines.items[i], describe_gap(gap));
  }
  if (gaps->count > sites.count)
    report_note("%zu more such places are not shown; 'ccrh-size --stack' lists them all",
                gaps->count - sites.count);
}

static void report_overflow(const struct stack_owner *owner, bool is_error)
{
  const char *handlers =
      owner->handler_bytes ? format_text(" and its handlers %" PRIu64 " more", owner->handler_bytes)
                           : "";
  const char *text = format_text(
      "the stack can overflow: '%s' needs %" PRIu64 " bytes%s, but %s has %u", owner->name,
      owner->need.bytes, handlers, owner->stack ? owner->stack : "its stack", owner->room);
  if (is_error)
    report_error("%s", text);
  else
    report_warning("%s", text);
  report_note("the deepest chain is %s", describe_chain(&owner->need));
  for (size_t i = 0, end; i < owner->nest.count; i = end) {
    for (end = i; end < owner->nest.count && owner->nest.items[end] == owner->nest.items[i];)
      end++;
    report_note("on top of '%s' can come %s%s", owner->name,
                describe_chain(&owner->nest.items[i]->need),
                end - i > 1 ? format_text(", %zu times", end - i) : "");
  }
}

void check_stacks(const struct graph_check *check)
{
  const struct check_options *options = &check->layout->options->checks;
  struct stack_table table = make_stack_table(check->graph, &options->statements);
  bool has_overflow = false;
  for (EACH(owner, table.owners))
    if (owner->room && owner->need.bytes + owner->handler_bytes > owner->room) {
      report_overflow(owner, options->proves_stack);
      has_overflow = true;
    } else if (!owner->room && options->proves_stack) {
      report_error(
          "the size of the stack of '%s' is unknown; make it a variable, or a section with "
          "'stack' in its name",
          owner->name);
    }
  if (options->proves_stack && !table.owners.count)
    report_error("--prove-stack: the image has no entry point; name one with -entry or --task");
  if (has_overflow || options->proves_stack)
    report_gaps(check, &table.gaps, options->proves_stack);
}
