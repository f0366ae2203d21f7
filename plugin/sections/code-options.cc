/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "sections/code-options.h"

#include "sections/marks.h"
#include "support/attributes.h"

/* LTO objects hold this number, so no bit may change its meaning. */
static unsigned encode(code_options options)
{
  return (unsigned)options.dialect | options.far_calls << 1 | options.fpu << 3 |
         options.compact << 5 | options.may_change_ep << 6 | options.may_use_switch << 7;
}

code_options code_options_of(tree function)
{
  uint64_t code = 0;
  marked_number(function, CODE_MARK, &code);
  return {(code & 1) != 0,      (ccrh_choice)(code >> 1 & 3), (ccrh_fpu)(code >> 3 & 3),
          (code >> 5 & 1) != 0, (code >> 6 & 1) != 0,         (code >> 7 & 1) != 0};
}

bool gets_gcc_mended(tree function)
{
  return marked_section(function) || marked_number(function, CODE_MARK, NULL) ||
         marked_context(function).short_access;
}

void mark_code_options()
{
  bool compact = ccrh_opts.compact;
  /* CC-RH avoids "switch" on the G3M, for an erratum. With no core named, it may be that one. */
  bool has_sound_switch = ccrh_opts.cpu && ccrh_opts.cpu != CCRH_G3M;
  unsigned code =
      encode({in_ccrh_dialect(), ccrh_opts.far_calls, ccrh_cpus[ccrh_opts.cpu].fpu, compact,
              compact && ccrh_opts.ep_fixed != CCRH_YES, compact && has_sound_switch});
  cgraph_node *node;
  if (code)
    FOR_EACH_DEFINED_FUNCTION (node)
      mark_number(node->decl, CODE_MARK, code);
}
