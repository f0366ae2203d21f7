/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "dialect/inline-definitions.h"

#include "support/attributes.h"

static vec<tree> from_headers;

/* GCC's attributes ask for GCC's meaning, and such a body may not compile on its own. */
static bool is_c99_inline_definition(tree function)
{
  return DECL_DECLARED_INLINE_P(function) && TREE_PUBLIC(function) && DECL_EXTERNAL(function) &&
         !flag_gnu89_inline && !has_attribute(function, "gnu_inline") &&
         !has_attribute(function, "always_inline") &&
         !is_written_in_system_header(DECL_SOURCE_LOCATION(function));
}

static bool is_in_header(tree function)
{
  const line_map_ordinary *map;
  linemap_resolve_location(line_table, DECL_SOURCE_LOCATION(function), LRK_MACRO_EXPANSION_POINT,
                           &map);
  return map && !MAIN_FILE_P(map);
}

void define_inline_functions()
{
  cgraph_node *node;
  FOR_EACH_DEFINED_FUNCTION (node) {
    tree function = node->decl;
    if (!is_c99_inline_definition(function))
      continue;
    DECL_EXTERNAL(function) = false;
    DECL_WEAK(function) = true;
    if (is_in_header(function))
      from_headers.safe_push(keep_alive(function));
  }
  release_inline_functions();
}

void hold_inline_functions()
{
  for (unsigned i = 0; i < from_headers.length(); i++)
    DECL_COMDAT(from_headers[i]) = false;
}

void release_inline_functions()
{
  for (unsigned i = 0; i < from_headers.length(); i++)
    DECL_COMDAT(from_headers[i]) = TREE_PUBLIC(from_headers[i]) && !DECL_EXTERNAL(from_headers[i]);
}
