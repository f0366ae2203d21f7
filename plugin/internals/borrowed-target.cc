/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "internals/borrowed-target.h"

static const char *(*previous_binary_op)(int, const_tree, const_tree);
static const char *(*previous_conversion)(const_tree, const_tree);
static bool (*is_allowed)(tree, tree);
static tree borrower, own_target;

static const char *binary_op(int code, const_tree left, const_tree right)
{
  gcc_assert(!borrower);
  const char *complaint = previous_binary_op(code, left, right);
  if (!complaint && code == MINUS_EXPR && POINTER_TYPE_P(left) && POINTER_TYPE_P(right) &&
      is_allowed(const_cast<tree>(left), const_cast<tree>(right))) {
    borrower = const_cast<tree>(right);
    own_target = TREE_TYPE(borrower);
    TREE_TYPE(borrower) = TREE_TYPE(left);
  }
  return complaint;
}

static const char *conversion(const_tree from, const_tree to)
{
  if (borrower)
    TREE_TYPE(borrower) = own_target;
  borrower = NULL_TREE;
  return previous_conversion(from, to);
}

void allow_pointer_differences(bool (*allows)(tree, tree))
{
  is_allowed = allows;
  WRAP_HOOK(targetm.invalid_binary_op, previous_binary_op, binary_op);
  WRAP_HOOK(targetm.invalid_conversion, previous_conversion, conversion);
}
