/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The first declaration that stands under a pragma decides. Each declaration gets the number of the
   state at its name as a private attribute, before GCC merges it with earlier ones. The merged
   declaration then has them all, in no particular order, and the lowest number is the first. */
#include "sections/coverage.h"

#include "sections/fixed-declarations.h"
#include "sections/pragma-states.h"
#include "support/attributes.h"

struct definition {
  int order;
  bool initialised;
};

static hash_map<int_hash<int, -1, -2>, definition> *definitions;
static unsigned latest_variable_state, current_function_state;
static void (*previous_insert_attributes)(tree, tree *);

unsigned state_of_latest_variable()
{
  return latest_variable_state;
}

unsigned state_of_current_function()
{
  return current_function_state;
}

ccrh_kind kind_of(tree decl)
{
  if (TREE_CODE(decl) == FUNCTION_DECL)
    return CCRH_TEXT;
  return TREE_READONLY(decl) ? CCRH_CONST : CCRH_DATA;
}

static void add_state(tree decl, const char *name, unsigned state)
{
  add_private_attribute(decl, name, build_tree_list(NULL_TREE, size_int(state)));
}

static unsigned state_in(tree attribute)
{
  return tree_to_uhwi(TREE_VALUE(TREE_VALUE(attribute)));
}

static unsigned earlier(unsigned a, unsigned b)
{
  return a && a < b ? a : b;
}

coverage coverage_of(tree decl)
{
  coverage found = {0, 0};
  for (tree list = DECL_ATTRIBUTES(decl); list; list = TREE_CHAIN(list)) {
    tree name = get_attribute_name(list);
    if (id_equal(name, CORE_STATE))
      found.core_state = earlier(found.core_state, state_in(list));
    else if (id_equal(name, SECTION_STATE) &&
             state_number(state_in(list))->settings[kind_of(decl)].attribute)
      found.section_state = earlier(found.section_state, state_in(list));
  }
  return found;
}

void forget_coverage(tree decl)
{
  DECL_ATTRIBUTES(decl) =
      remove_attribute(CORE_STATE, remove_attribute(SECTION_STATE, DECL_ATTRIBUTES(decl)));
}

static unsigned state_at_name(tree decl)
{
  state_range range = states_at(DECL_SOURCE_LOCATION(decl));
  /* The C parser is so close behind the preprocessor that the pragmas read so far have passed. */
  if (range.first != range.last && compiling_cxx())
    error_at(DECL_SOURCE_LOCATION(decl),
             "cannot tell whether %qD comes before or after the pragma on its line; give the "
             "pragma a line of its own",
             decl);
  return range.last;
}

static unsigned cover(tree decl, bool is_definition)
{
  unsigned number = state_at_name(decl);
  const pragma_state *state = state_number(number);
  /* Both kinds for a variable, because C++ takes "const" back from one initialised at run time. */
  if (VAR_P(decl) ? state->settings[CCRH_DATA].attribute || state->settings[CCRH_CONST].attribute
                  : state->settings[CCRH_TEXT].attribute && (is_definition || ccrh_opts.pic))
    add_state(decl, SECTION_STATE, number);
  if (state->core != CCRH_NO_CORE) {
    add_state(decl, CORE_STATE, state->core_origin);
    state_number(state->core_origin)->covers_declaration = true;
    state_number(state->core_origin)->covers_definition |= is_definition;
  }
  return number;
}

static bool is_static_variable(tree decl)
{
  return VAR_P(decl) && is_global_var(decl);
}

/* Sees each declaration on its own, before its initialiser and before it is merged. */
static void insert_attributes(tree decl, tree *attributes)
{
  previous_insert_attributes(decl, attributes);
  if (latest_state() == 0 || !DECL_P(decl) || DECL_SOURCE_LOCATION(decl) <= BUILTINS_LOCATION)
    return;
  if (is_static_variable(decl))
    latest_variable_state = cover(decl, !DECL_EXTERNAL(decl));
  else if (TREE_CODE(decl) == FUNCTION_DECL)
    cover(decl, false);
}

/* Keeps the cost of a name that is declared under thousands of pragmas linear. */
static void drop_later_states(tree decl)
{
  if (compiling_cxx() || !DECL_ATTRIBUTES(decl) || !TREE_CHAIN(DECL_ATTRIBUTES(decl)))
    return;
  coverage first = coverage_of(decl);
  forget_coverage(decl);
  if (first.section_state)
    add_state(decl, SECTION_STATE, first.section_state);
  if (first.core_state)
    add_state(decl, CORE_STATE, first.core_state);
}

/* GCC's own order is that of first use. A tentative definition yields to an initialised one. */
static void record_definition(tree decl)
{
  bool known, initialised = DECL_INITIAL(decl);
  definition *entry = &definitions->get_or_insert(DECL_UID(decl), &known);
  if (!known || (initialised && !entry->initialised))
    *entry = {symtab->order++, initialised};
}

int definition_order(tree decl)
{
  definition *entry = definitions->get(DECL_UID(decl));
  return entry ? entry->order : -1;
}

/* After each declaration, because one that follows the definition can still decide its section. */
static void check_definition(tree decl)
{
  if ((ccrh_opts.pic || ccrh_opts.pid) && definition_order(decl) >= 0 && !DECL_EXTERNAL(decl))
    refuse_fixed_definition(decl, coverage_of(decl).section_state, kind_of(decl));
}

void note_unnamed_definition(tree decl)
{
  if (definition_order(decl) < 0) {
    cover(decl, true);
    record_definition(decl);
    check_definition(decl);
  }
}

void cover_finished_declaration(tree decl)
{
  if (!is_static_variable(decl) && TREE_CODE(decl) != FUNCTION_DECL)
    return;
  if (latest_state() != 0)
    drop_later_states(decl);
  if (VAR_P(decl) && !DECL_EXTERNAL(decl))
    record_definition(decl);
  check_definition(decl);
}

void cover_function_definition(tree decl)
{
  if (!decl || TREE_CODE(decl) != FUNCTION_DECL)
    return;
  unsigned state = cover(decl, true);
  if (!current_function_decl)
    current_function_state = state;
}

void record_function_order(tree decl)
{
  if (!decl || TREE_CODE(decl) != FUNCTION_DECL)
    return;
  record_definition(decl);
  check_definition(decl);
}

void set_up_coverage()
{
  definitions = new hash_map<int_hash<int, -1, -2>, definition>;

  WRAP_HOOK(targetm.insert_attributes, previous_insert_attributes, insert_attributes);
}
