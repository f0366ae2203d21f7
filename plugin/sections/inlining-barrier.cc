/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "sections/inlining-barrier.h"

#include "sections/code-options.h"
#include "sections/marks.h"

static bool (*previous_can_inline)(tree, tree);

static bool may_travel(tree function)
{
  return DECL_DECLARED_INLINE_P(function) ||
         lookup_attribute("always_inline", DECL_ATTRIBUTES(function));
}

/* Merging needs no hook: GCC merges only functions whose attributes, and so marks, are equal. */
static bool can_inline(tree caller, tree callee)
{
  /* An inline caller could carry the code on to any section. */
  if (is_placed_by_pragma(callee) && !may_travel(callee) &&
      (marked_section(caller) != marked_section(callee) || may_travel(caller)))
    return false;
  /* LTO can bring position-independent code together with code that is not. */
  if (in_lto_p && marked_context(caller).pic != marked_context(callee).pic)
    return false;
  /* GCC would optimise the inlined code under the caller's flags. */
  if (in_lto_p && code_options_of(callee).dialect && !code_options_of(caller).dialect)
    return false;
  return previous_can_inline(caller, callee);
}

void set_up_inlining_barrier()
{
  WRAP_HOOK(targetm.target_option.can_inline_p, previous_can_inline, can_inline);
}
