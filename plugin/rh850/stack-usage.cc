/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "rh850/stack-usage.h"

#if CCRH_RH850

static struct {
  int usage, call_graph;
} postponed;

bool has_postponed_stack_report(function *)
{
  return postponed.usage || postponed.call_graph;
}

void postpone_stack_report()
{
  if (has_postponed_stack_report(cfun))
    return;
  WRAP_HOOK(flag_stack_usage_info, postponed.usage, false);
#if BUILDING_GCC_MAJOR >= 10
  WRAP_HOOK(flag_callgraph_info, postponed.call_graph, NO_CALLGRAPH_INFO);
#endif
}

void add_to_stack_report(int bytes)
{
  if (postponed.usage)
    current_function_static_stack_size += bytes;
}

unsigned report_stack_usage(function *)
{
  flag_stack_usage_info = postponed.usage;
#if BUILDING_GCC_MAJOR >= 10
  flag_callgraph_info = (decltype(flag_callgraph_info))postponed.call_graph;
#endif
  postponed = {0, 0};
  output_stack_usage();
  return 0;
}

#endif
