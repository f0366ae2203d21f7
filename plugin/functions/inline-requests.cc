/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "functions/inline-requests.h"

#include "support/attributes.h"
#include "functions/function-pragmas.h"

static void forbid_inlining(void *event_data, void *)
{
  tree function = (tree)event_data;
  if (!request_for(function, CCRH_NOINLINE))
    return;
  if (lookup_attribute("always_inline", DECL_ATTRIBUTES(function)))
    error_at(DECL_SOURCE_LOCATION(function),
             "%qD cannot have both %<#pragma noinline%> and the attribute %<always_inline%>",
             function);
  DECL_UNINLINABLE(function) = true;
  add_attribute(function, "noinline");
}

/* After the front end, for which "inline" would change the linkage too. */
static void suggest_inlining(tree function)
{
  if (request_for(function, CCRH_INLINE))
    DECL_DECLARED_INLINE_P(function) = true;
}

void set_up_inline_requests()
{
  on_event(PLUGIN_PRE_GENERICIZE, forbid_inlining);
  on_lowering(suggest_inlining);
}
