/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "functions/inline-requests.h"

#include "support/attributes.h"
#include "functions/function-pragmas.h"

void forbid_inlining(tree function)
{
  if (!request_for(function, CCRH_NOINLINE))
    return;
  if (has_attribute(function, "always_inline"))
    error_at(DECL_SOURCE_LOCATION(function),
             "%qD cannot have both %<#pragma noinline%> and the attribute %<always_inline%>",
             function);
  DECL_UNINLINABLE(function) = true;
  add_attribute(function, "noinline");
}

/* After the front end, for which "inline" would change the linkage too. */
void suggest_inlining(tree function)
{
  if (request_for(function, CCRH_INLINE))
    DECL_DECLARED_INLINE_P(function) = true;
}
