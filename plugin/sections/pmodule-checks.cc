/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "sections/pmodule-checks.h"

#include "sections/coverage.h"
#include "sections/pragma-states.h"

struct core_walk {
  tree user;
  unsigned core;
  location_t where;
};

/* CCRH_NO_CORE also for what is common to all cores. */
static unsigned core_of(tree decl)
{
  unsigned core = state_number(coverage_of(decl).core_state)->core;
  return core == CCRH_COMMON_CORE ? (unsigned)CCRH_NO_CORE : core;
}

static bool is_foreign(tree decl, const core_walk *walk)
{
  return core_of(decl) != CCRH_NO_CORE && core_of(decl) != walk->core;
}

static void point_at_pragma(tree decl)
{
  inform(state_number(coverage_of(decl).core_state)->location, "%qD gets its core here", decl);
}

static tree visit(tree *node, int *, void *data)
{
  core_walk *walk = (core_walk *)data;
  if (EXPR_P(*node) && EXPR_HAS_LOCATION(*node))
    walk->where = EXPR_LOCATION(*node);
  tree callee = TREE_CODE(*node) == CALL_EXPR ? get_callee_fndecl(*node) : NULL_TREE;
  auto_diagnostic_group group;
  if (callee && is_foreign(callee, walk)) {
    error_at(walk->where,
             "%qD of core pm%u calls %qD of core pm%u; a function that both cores run belongs "
             "under %<#pragma pmodule cmn%>",
             walk->user, walk->core, callee, core_of(callee));
    point_at_pragma(callee);
  } else if (VAR_P(*node) && is_global_var(*node) && is_foreign(*node, walk) &&
             warning_at(walk->where, OPT_Wpragmas, "%qD of core pm%u uses %qD of core pm%u",
                        walk->user, walk->core, *node, core_of(*node))) {
    point_at_pragma(*node);
  }
  return NULL_TREE;
}

static void check(tree user, tree *code)
{
  core_walk walk = {user, core_of(user), DECL_SOURCE_LOCATION(user)};
  if (walk.core != CCRH_NO_CORE)
    walk_tree_without_duplicates(code, visit, &walk);
}

void check_cores_in_function(tree decl)
{
  check(decl, &DECL_SAVED_TREE(decl));
}

void check_cores_in_initialiser(tree decl)
{
  /* The initialiser of a static local is a part of its function. */
  if (VAR_P(decl) && DECL_INITIAL(decl) && !decl_function_context(decl))
    check(decl, &DECL_INITIAL(decl));
}
