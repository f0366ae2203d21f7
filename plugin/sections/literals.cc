/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A string constant has no location, so the walk over an initialiser or a function body keeps the
   location of the nearest enclosing expression. The pragma state there gives the section, and the
   string is replaced by a variable in it. This comes after the front end's checks, so that format
   warnings still see the string. */
#include "sections/literals.h"

#include "internals/list-strings.h"
#include "internals/string-flag.h"
#include "sections/constants.h"
#include "sections/coverage.h"
#include "sections/fixed-declarations.h"
#include "sections/pragma-states.h"
#include "sections/section-choice.h"

struct literal_walk {
  location_t where;        /* of the latest node that had a location */
  unsigned earliest;       /* nothing in this tree stands before this state */
  hash_set<tree> *visited; /* only the nodes that GCC shares freely: noting all costs too much */
};

static void replace_literals(tree *root, literal_walk walk);

static section_info *section_at(const literal_walk *walk)
{
  state_range range = states_at(walk->where, walk->earliest);
  if (is_doubtful_position(walk->where))
    range.first = walk->earliest;
  refuse_fixed_string(walk->where, range.last);
  section_info *section = literal_section(range.last);
  for (unsigned state = range.first; state < range.last; state++)
    if (literal_section(state) != section) {
      auto_diagnostic_group group;
      error_at(walk->where, "cannot tell whether this string comes before or after a pragma; give "
                            "the pragma a line of its own, after any comma");
      inform(state_number(state + 1)->location, "the pragma is here");
      break;
    }
  return section;
}

/* __func__ and its GNU spellings are variables that the front end makes on first use. */
static bool is_function_name(tree node)
{
  return VAR_P(node) && DECL_ARTIFICIAL(node) && TREE_STATIC(node) && DECL_NAME(node) &&
         (id_equal(DECL_NAME(node), "__func__") || id_equal(DECL_NAME(node), "__FUNCTION__") ||
          id_equal(DECL_NAME(node), "__PRETTY_FUNCTION__"));
}

static void replace_if_literal(tree *operand, const literal_walk *walk)
{
  tree string = is_function_name(*operand) ? DECL_INITIAL(*operand) : *operand;
  if (!string || TREE_CODE(string) != STRING_CST || is_string_left_to_gcc(string))
    return;
  if (section_info *section = section_at(walk))
    *operand = constant_variable(string, section);
  else
    leave_string_to_gcc(string);
}

static void replace_in_initialiser(tree decl, literal_walk walk)
{
  walk.where = DECL_SOURCE_LOCATION(decl);
  walk.earliest = states_at(walk.where, walk.earliest).first;
  replace_literals(&DECL_INITIAL(decl), walk);
}

static void visit_declaration(tree decl, const literal_walk *walk)
{
  if (TREE_CODE(decl) == FUNCTION_DECL)
    return replace_literals(&DECL_SAVED_TREE(decl), *walk);
  if (!VAR_P(decl) || !DECL_INITIAL(decl))
    return;
  if (TREE_STATIC(decl) && !DECL_ARTIFICIAL(decl))
    return; /* done when its declaration ended */
  if (TREE_STATIC(decl) && !is_function_name(decl))
    note_unnamed_definition(decl);
  replace_in_initialiser(decl, *walk);
}

static tree visit(tree *node, int *walk_subtrees, void *data)
{
  literal_walk *walk = (literal_walk *)data;
  if (EXPR_P(*node) && EXPR_HAS_LOCATION(*node))
    walk->where = EXPR_LOCATION(*node);
  switch (TREE_CODE(*node)) {
  case ADDR_EXPR:
  case ARRAY_REF:
    replace_if_literal(&TREE_OPERAND(*node, 0), walk);
    break;
  case SAVE_EXPR:
  case TARGET_EXPR:
    *walk_subtrees = !walk->visited->add(*node);
    break;
  case VAR_DECL:
    /* The front end may have reduced a static compound literal to its variable. */
    if (DECL_ARTIFICIAL(*node) && TREE_STATIC(*node) && !marked_section(*node) &&
        !compiling_cxx() && !walk->visited->add(*node))
      visit_declaration(*node, walk);
    break;
  case DECL_EXPR:
    visit_declaration(DECL_EXPR_DECL(*node), walk);
    break;
  case BIND_EXPR:
    /* walk_tree would enter the initialisers here, without their declarations. */
    replace_literals(&BIND_EXPR_BODY(*node), *walk);
    *walk_subtrees = false;
    break;
  case CALL_EXPR: {
    /* A target's built-in function may insist on a literal. */
    tree callee = get_callee_fndecl(*node);
    *walk_subtrees = !callee || !fndecl_built_in_p(callee, BUILT_IN_MD);
    break;
  }
  default:
    break;
  }
  return NULL_TREE;
}

static void replace_literals(tree *root, literal_walk walk)
{
  walk_tree(root, visit, &walk, NULL);
}

static void replace_in_variable(tree decl, unsigned state)
{
  tree value = DECL_INITIAL(decl);
  if (!value || CONSTANT_CLASS_P(value))
    return;
  hash_set<tree> visited;
  replace_literals(&DECL_INITIAL(decl), {DECL_SOURCE_LOCATION(decl), state, &visited});
}

void place_literals_of_variable(tree decl)
{
  if (VAR_P(decl) && TREE_STATIC(decl))
    replace_in_variable(decl, state_of_latest_variable());
}

static void replace_in_function(tree decl, unsigned state)
{
  hash_set<tree> visited;
  replace_literals(&DECL_SAVED_TREE(decl), {DECL_SOURCE_LOCATION(decl), state, &visited});
}

/* In a file with no pragma at all, these need no walk. */
static vec<tree> before_any_pragma;

void place_literals_of_function(tree decl)
{
  if (latest_state() == 0)
    before_any_pragma.safe_push(keep_alive(decl));
  else
    replace_in_function(decl, state_of_current_function());
}

void place_remaining_c_literals()
{
  if (!constants_can_wait())
    for (unsigned i = 0; i < before_any_pragma.length(); i++)
      replace_in_function(before_any_pragma[i], 0);
}

/* C++ evaluates constant expressions until the end, so its trees are left alone until then. Its
   functions' literals are found by their statements, in constants.cc. */
void place_cxx_literals()
{
  auto_vec<tree> decls;
  varpool_node *node;
  FOR_EACH_VARIABLE (node)
    decls.safe_push(node->decl);
  for (unsigned i = 0; i < decls.length(); i++) {
    DECL_INITIAL(decls[i]) = unshare_expr(DECL_INITIAL(decls[i]));
    replace_in_variable(decls[i], states_at(DECL_SOURCE_LOCATION(decls[i])).first);
  }
}
