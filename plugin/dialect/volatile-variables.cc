/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "dialect/volatile-variables.h"

/* The type stays, so that the address still suits a plain pointer. Members and elements inherit
   the flag. */
void make_variable_volatile(tree decl)
{
  if (!VAR_P(decl) || !is_global_var(decl) || DECL_ARTIFICIAL(decl) ||
      (TREE_STATIC(decl) && decl_function_context(decl)) || DECL_IN_SYSTEM_HEADER(decl))
    return;
  /* C++ needs the values of its constants. */
  if (!(compiling_cxx() && TREE_READONLY(decl)))
    TREE_THIS_VOLATILE(decl) = TREE_SIDE_EFFECTS(decl) = true;
}

static bool is_in_volatile_variable(tree reference)
{
  while (handled_component_p(reference))
    reference = TREE_OPERAND(reference, 0);
  if (!INDIRECT_REF_P(reference))
    return VAR_P(reference) && TREE_THIS_VOLATILE(reference);
  tree pointer = TREE_OPERAND(reference, 0);
  while (CONVERT_EXPR_P(pointer) || TREE_CODE(pointer) == POINTER_PLUS_EXPR)
    pointer = TREE_OPERAND(pointer, 0);
  return TREE_CODE(pointer) == ADDR_EXPR && is_in_volatile_variable(TREE_OPERAND(pointer, 0));
}

static tree visit(tree *node, int *, void *)
{
  if (REFERENCE_CLASS_P(*node) && is_in_volatile_variable(*node))
    TREE_THIS_VOLATILE(*node) = TREE_SIDE_EFFECTS(*node) = true;
  return NULL_TREE;
}

void make_array_accesses_volatile(tree function)
{
  walk_tree_without_duplicates(&DECL_SAVED_TREE(function), visit, NULL);
}
