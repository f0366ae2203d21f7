/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/attributes.h"

void add_attribute(tree decl, const char *name)
{
  if (!lookup_attribute(name, DECL_ATTRIBUTES(decl)))
    DECL_ATTRIBUTES(decl) = tree_cons(get_identifier(name), NULL_TREE, DECL_ATTRIBUTES(decl));
}

void keep_whole(tree function)
{
  if (lookup_attribute("always_inline", DECL_ATTRIBUTES(function)))
    DECL_ATTRIBUTES(function) = remove_attribute("always_inline", DECL_ATTRIBUTES(function));
  DECL_DISREGARD_INLINE_LIMITS(function) = false;
  DECL_UNINLINABLE(function) = true;
  static const char *const attributes[] = {"noinline", "noclone", "no_icf", "noipa"};
  for (const char *name : attributes)
    add_attribute(function, name);
}

void mark_number(tree function, const char *mark, uint64_t number)
{
  add_private_attribute(
      function, mark,
      build_tree_list(NULL_TREE, build_int_cstu(long_long_unsigned_type_node, number)));
}

bool marked_number(tree function, const char *mark, uint64_t *number)
{
  tree attribute = lookup_attribute(mark, DECL_ATTRIBUTES(function));
  if (attribute && number)
    *number = tree_to_uhwi(TREE_VALUE(TREE_VALUE(attribute)));
  return attribute;
}
