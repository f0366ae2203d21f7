/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "dialect/signed-enums.h"

#include "internals/layout-hook.h"

/* C23's "enum e : unsigned", and GCC's attributes "packed" and "mode". */
static bool has_chosen_type(tree type)
{
  return has_fixed_underlying_type(type) ||
         (!flag_short_enums && TYPE_PRECISION(type) != TYPE_PRECISION(integer_type_node));
}

static bool holds_all_values(tree holder, tree type)
{
  for (tree item = TYPE_VALUES(type); item; item = TREE_CHAIN(item)) {
    tree value = TREE_VALUE(item);
    if (!int_fits_type_p(TREE_CODE(value) == CONST_DECL ? DECL_INITIAL(value) : value, holder))
      return false;
  }
  return true;
}

/* The size never changes. The C library was built with GCC's types, so those stay. */
static void make_signed(tree type)
{
  if (TREE_CODE(type) != ENUMERAL_TYPE || !TYPE_UNSIGNED(type) || has_chosen_type(type) ||
      is_written_in_system_header(DECL_SOURCE_LOCATION(TYPE_STUB_DECL(type))))
    return;
  tree holder = c_common_type_for_size(TYPE_PRECISION(type), false);
  if (!holder || !holds_all_values(holder, type))
    return;
  for (tree variant = type; variant; variant = TYPE_NEXT_VARIANT(variant)) {
    TYPE_UNSIGNED(variant) = false;
    TYPE_MIN_VALUE(variant) = TYPE_MIN_VALUE(holder);
    TYPE_MAX_VALUE(variant) = TYPE_MAX_VALUE(holder);
    /* Later versions of GCC name the underlying type in these two. */
    if (TREE_TYPE(variant))
      TREE_TYPE(variant) = holder;
    if (TYPE_CANONICAL(variant) && TREE_CODE(TYPE_CANONICAL(variant)) == INTEGER_TYPE)
      TYPE_CANONICAL(variant) = build_qualified_type(holder, TYPE_QUALS(TYPE_CANONICAL(variant)));
  }
}

void make_enums_signed()
{
  on_type_layout(make_signed);
}
