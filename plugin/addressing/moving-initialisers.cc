/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "addressing/moving-initialisers.h"

#include "addressing/placed-address.h"
#include "inline-asm/body-statement.h"

#if CCRH_RH850

static int (*previous_gimplify)(tree *, gimple_seq *, gimple_seq *);

static bool moves(tree decl)
{
  function_context context = context_of_options();
  return object_moves(decl, &context);
}

static const char *option_that_moves(tree decl)
{
  return !VAR_P(decl) ? "pic" : TREE_READONLY(decl) ? "pirod" : "pid";
}

static bool is_number(tree value)
{
  return initializer_constant_valid_p(value, TREE_TYPE(value)) == null_pointer_node;
}

static tree find_moving_address(tree *node, int *walk_subtrees, void *)
{
  /* The distance between two labels stays the same. */
  if (TREE_CODE(*node) == MINUS_EXPR && is_number(*node))
    *walk_subtrees = false;
  tree object =
      TREE_CODE(*node) == ADDR_EXPR ? get_base_address(TREE_OPERAND(*node, 0)) : NULL_TREE;
  if (object && TREE_CODE(object) == COMPOUND_LITERAL_EXPR)
    object = COMPOUND_LITERAL_EXPR_DECL(object);
  return object && (DECL_P(object) || CONSTANT_CLASS_P(object)) && moves(object) ? object
                                                                                 : NULL_TREE;
}

static void check_initialiser(tree decl)
{
  tree object = walk_tree_without_duplicates(&DECL_INITIAL(decl), find_moving_address, NULL);
  if (!object)
    return;
  if (DECL_P(object) && !DECL_ARTIFICIAL(object))
    error_at(DECL_SOURCE_LOCATION(decl),
             "the initialiser of %qD holds the address of %qD, which is not constant under ccrh "
             "option %qs; assign it at run time",
             decl, object, option_that_moves(object));
  else
    error_at(DECL_SOURCE_LOCATION(decl),
             "the initialiser of %qD holds the address of a literal, which is not constant under "
             "ccrh option %qs; use an array, or assign it at run time",
             decl, VAR_P(object) ? option_that_moves(object) : "pirod");
}

static bool is_address_taken(symtab_node *node)
{
  return VAR_P(node->decl) ? node->referred_to_p() : node->address_taken;
}

/* A body is taken as it is written, so an address in it is constant, and a branch is relative. */
static void check_asm_reference(const asm_reference *reference)
{
  tree decl = reference->decl;
  if (reference->is_absolute && (decl ? moves(decl) : ccrh_opts.pic))
    error_at(reference->location,
             "the address of %qs is not constant under ccrh option %qs; pass it to the "
             "%<inline_asm%> function as an argument",
             reference->name, decl ? option_that_moves(decl) : "pic");
  else if (!reference->is_absolute && ccrh_opts.pic && decl && !moves(decl))
    error_at(reference->location,
             "%qs does not move with this code under ccrh option %<pic%>, so a branch would miss "
             "it; load %<#%s%> into a register, and jump through that",
             reference->name, reference->name);
}

void refuse_moving_initialisers()
{
  for_each_asm_reference(check_asm_reference);
  symtab_node *node;
  FOR_EACH_SYMBOL (node) {
    tree decl = node->decl;
    if (VAR_P(decl) && node->definition && !DECL_EXTERNAL(decl) && DECL_INITIAL(decl))
      check_initialiser(decl);
    if (!moves(decl))
      continue;
    if (may_be_absent(decl) && is_address_taken(node))
      error_at(DECL_SOURCE_LOCATION(decl),
               "the address of weak %qD could not be null under ccrh option %qs; give it a weak "
               "definition",
               decl, option_that_moves(decl));
    if (!VAR_P(decl) && (DECL_STATIC_CONSTRUCTOR(decl) || DECL_STATIC_DESTRUCTOR(decl)))
      error_at(DECL_SOURCE_LOCATION(decl),
               "constructor and destructor functions need a table of addresses, which ccrh option "
               "%<pic%> rules out; call %qD from the program",
               decl);
  }
}

/* An element that is not constant makes GCC store the elements one by one, and copy no image. */
static tree hide_addresses(tree *node, int *, void *)
{
  if (TREE_CODE(*node) != CONSTRUCTOR)
    return NULL_TREE;
  for (unsigned i = 0; i < CONSTRUCTOR_NELTS(*node); i++) {
    tree *value = &CONSTRUCTOR_ELT(*node, i)->value, type = TREE_TYPE(*value);
    if (!AGGREGATE_TYPE_P(type) && initializer_constant_valid_p(*value, type) &&
        !is_number(*value)) {
      *value = build1(SAVE_EXPR, type, *value);
      TREE_CONSTANT(*value) = false;
    }
  }
  return NULL_TREE;
}

static int gimplify(tree *expression, gimple_seq *before, gimple_seq *after)
{
  if (TREE_CODE(*expression) == INIT_EXPR || TREE_CODE(*expression) == MODIFY_EXPR)
    walk_tree_without_duplicates(&TREE_OPERAND(*expression, 1), hide_addresses, NULL);
  return previous_gimplify(expression, before, after);
}

void keep_addresses_out_of_images()
{
  WRAP_HOOK(lang_hooks.gimplify_expr, previous_gimplify, gimplify);
}

#endif
