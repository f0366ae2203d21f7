/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "sections/pmodule-checks.h"

#include "sections/coverage.h"
#include "sections/pragma-states.h"

struct core_walk {
  tree user;
  unsigned core;
  location_t where;
};

/* A use in a function that has no core so far. A later declaration can still give either side one.
 */
struct common_use {
  tree user, target;
  location_t where;
};

static vec<common_use> common_uses;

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
  bool is_variable = VAR_P(*node) && is_global_var(*node);
  if (walk->core == CCRH_NO_CORE) {
    if (callee || is_variable)
      common_uses.safe_push({walk->user, keep_alive(callee ? callee : *node), walk->where});
    return NULL_TREE;
  }
  auto_diagnostic_group group;
  if (callee && is_foreign(callee, walk)) {
    error_at(walk->where,
             "%qD of core pm%u calls %qD of core pm%u; a function that both cores run belongs "
             "under %<#pragma pmodule cmn%>",
             walk->user, ccrh_core_number(walk->core), callee, ccrh_core_number(core_of(callee)));
    point_at_pragma(callee);
  } else if (is_variable && is_foreign(*node, walk) &&
             warning_at(walk->where, OPT_Wpragmas, "%qD of core pm%u uses %qD of core pm%u",
                        walk->user, ccrh_core_number(walk->core), *node,
                        ccrh_core_number(core_of(*node)))) {
    point_at_pragma(*node);
  }
  return NULL_TREE;
}

static void check(tree user, tree *code)
{
  core_walk walk = {user, core_of(user), DECL_SOURCE_LOCATION(user)};
  walk_tree_without_duplicates(code, visit, &walk);
}

void check_cores_in_function(tree decl)
{
  check(keep_alive(decl), &DECL_SAVED_TREE(decl));
}

void check_cores_in_initialiser(tree decl)
{
  /* The initialiser of a static local is a part of its function. */
  if (VAR_P(decl) && DECL_INITIAL(decl) && !decl_function_context(decl) &&
      core_of(decl) != CCRH_NO_CORE)
    check(decl, &DECL_INITIAL(decl));
}

static const ccrh_attribute *attribute_of(tree variable)
{
  ccrh_kind kind = kind_of(variable);
  const ccrh_attribute *chosen =
      state_number(coverage_of(variable).section_state)->settings[kind].attribute;
  return chosen ? chosen : ccrh_opts.defaults[kind];
}

static bool warn_of_use(const common_use *use)
{
  unsigned number = ccrh_core_number(core_of(use->target));
  if (!VAR_P(use->target))
    return warning_at(use->where, OPT_Wpragmas,
                      "%qD is common to all cores, but calls %qD of core pm%u", use->user,
                      use->target, number);
  const ccrh_attribute *attribute = attribute_of(use->target);
  return attribute->base != CCRH_BASE_R0 &&
         warning_at(use->where, OPT_Wpragmas,
                    "%qD is common to all cores, but uses %qD of core pm%u, whose attribute %qs "
                    "does not count from r0",
                    use->user, use->target, number, attribute->name);
}

void warn_of_uses_in_common_code()
{
  for (unsigned i = 0; i < common_uses.length(); i++) {
    const common_use *use = &common_uses[i];
    auto_diagnostic_group group;
    if (core_of(use->user) == CCRH_NO_CORE && core_of(use->target) != CCRH_NO_CORE &&
        warn_of_use(use))
      point_at_pragma(use->target);
  }
}

void warn_of_common_definition(tree decl, const ccrh_section *section)
{
  if (section->core != CCRH_COMMON_CORE)
    return;
  if (ccrh_opts.pic || ccrh_opts.pid)
    warning_at(DECL_SOURCE_LOCATION(decl), OPT_Wpragmas,
               "%qD is common to all cores, which CC-RH refuses under its option %qs; give it a "
               "core with %<#pragma pmodule%>",
               decl, ccrh_opts.pic ? "-pic" : "-pid");
  else if (section->attribute->base != CCRH_BASE_R0)
    warning_at(DECL_SOURCE_LOCATION(decl), OPT_Wpragmas,
               "%qD is common to all cores, but its attribute %qs does not count from r0", decl,
               section->attribute->name);
}
