/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "dialect/standard-types.h"

static tree (*previous_build_va_list)();

static void lay_out_like(tree type, tree model)
{
  for (tree variant = type; variant; variant = TYPE_NEXT_VARIANT(variant)) {
    if (SCALAR_FLOAT_TYPE_P(model))
      TYPE_PRECISION(variant) = TYPE_PRECISION(model);
    SET_TYPE_MODE(variant, TYPE_MODE(model));
    SET_TYPE_ALIGN(variant, TYPE_ALIGN(model));
    TYPE_SIZE(variant) = TYPE_SIZE(model);
    TYPE_SIZE_UNIT(variant) = TYPE_SIZE_UNIT(model);
  }
}

void shorten_double()
{
  lay_out_like(double_type_node, float_type_node);
  lay_out_like(long_double_type_node, float_type_node);
  lay_out_like(complex_double_type_node, complex_float_type_node);
  lay_out_like(complex_long_double_type_node, complex_float_type_node);
}

/* This hook runs after GCC has made its standard types, and before anything is built on them. */
static tree change_types()
{
  size_type_node = long_unsigned_type_node;
  if (ccrh_opts.conditions & CCRH_SHORT_DOUBLE)
    shorten_double();
  return previous_build_va_list();
}

void use_ccrh_standard_types()
{
  WRAP_HOOK(targetm.build_builtin_va_list, previous_build_va_list, change_types);
}
