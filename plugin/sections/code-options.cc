/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "sections/code-options.h"

#include "support/attributes.h"

/* LTO objects hold this number, so no bit may change its meaning. */
static unsigned encode(code_options options)
{
  return (unsigned)options.dialect | options.far_calls << 1 | options.fpu << 3;
}

code_options code_options_of(tree function)
{
  uint64_t code = 0;
  marked_number(function, CODE_MARK, &code);
  return {(code & 1) != 0, (ccrh_choice)(code >> 1 & 3), (ccrh_fpu)(code >> 3 & 3)};
}

void mark_code_options()
{
  unsigned code = encode({in_ccrh_dialect(), ccrh_opts.far_calls, ccrh_cpus[ccrh_opts.cpu].fpu});
  cgraph_node *node;
  if (code)
    FOR_EACH_DEFINED_FUNCTION (node)
      mark_number(node->decl, CODE_MARK, code);
}
