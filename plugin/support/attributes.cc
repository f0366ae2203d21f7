/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/attributes.h"

/* Only __attribute__((copy)) can apply a private attribute, and it must not. */
static tree refuse_copy(tree *, tree, tree, int, bool *no_add_attrs)
{
  *no_add_attrs = true;
  return NULL_TREE;
}

void add_private_attribute(tree decl, const char *name, tree values)
{
  DECL_ATTRIBUTES(decl) = tree_cons(get_identifier(name), values, DECL_ATTRIBUTES(decl));
}

void register_private_attributes()
{
  static const char *const names[] = {SECTION_MARK, CONTEXT_MARK,    CODE_MARK,     HANDLER_MARK,
                                      CHANNEL_MARK, BLOCKING_MARK,   COPY_MARK,     ALIGN_MARK,
                                      GUARD_MARK,   FLAG_GUARD_MARK, NO_GUARD_MARK, UNIT_MARK,
                                      ABI_MARK,     SECTION_STATE,   CORE_STATE};
  for (const char *name : names) {
    attribute_spec *spec = XCNEW(attribute_spec);
    spec->name = name;
    spec->max_length = -1;
    spec->handler = refuse_copy;
    register_attribute(spec);
  }
}

bool has_attribute(tree decl, const char *name)
{
  return lookup_attribute(name, DECL_ATTRIBUTES(decl));
}

void add_attribute(tree decl, const char *name)
{
  if (!has_attribute(decl, name))
    DECL_ATTRIBUTES(decl) = tree_cons(get_identifier(name), NULL_TREE, DECL_ATTRIBUTES(decl));
}

void keep_whole(tree function)
{
  if (has_attribute(function, "always_inline"))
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
