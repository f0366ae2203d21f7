/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "sections/section-choice.h"

#include "sections/coverage.h"
#include "sections/fixed-declarations.h"
#include "support/attributes.h"
#include "sections/section-output.h"
#include "sections/pmodule-checks.h"
#include "sections/pragma-states.h"
#include "sections/unit-fingerprint.h"

static section_info *section_for(ccrh_object object, coverage states)
{
  ccrh_setting setting = state_number(states.section_state)->settings[object.kind];
  unsigned core = state_number(states.core_state)->core;
  if (ccrh_opts.gcc_defaults && !setting.attribute && core == CCRH_NO_CORE)
    return NULL;
  ccrh_section parts = ccrh_place(&ccrh_opts, object, setting, core);
  return intern_section(&parts);
}

section_info *literal_section(unsigned state)
{
  /* Each string asks, and most follow one under the same pragmas. */
  static unsigned known_state = UINT_MAX;
  static section_info *section;
  if (state != known_state) {
    /* A written string is refused there, so this is for what the compiler makes up. */
    bool takes_default = covers_only_declarations(state, CCRH_CONST);
    section = section_for({CCRH_CONST, true, 0}, {takes_default ? 0 : state, state});
    known_state = state;
  }
  return section;
}

section_info *image_section()
{
  static section_info *section;
  if (!section && !ccrh_opts.gcc_defaults) {
    ccrh_section parts = ccrh_place_image(&ccrh_opts);
    section = intern_section(&parts);
  }
  return section;
}

void choose_image_section()
{
  assign_image_section(in_lto_p ? marked_context(current_function_decl).images : image_section());
}

static bool is_left_to_gcc(tree decl)
{
  /* C marks compound literals as COMDAT, but no other file can share those. */
  return (DECL_COMDAT(decl) && TREE_PUBLIC(decl)) || DECL_ONE_ONLY(decl) ||
         has_attribute(decl, "section") ||
         (VAR_P(decl) && (DECL_THREAD_LOCAL_P(decl) || DECL_HARD_REGISTER(decl) ||
                          has_attribute(decl, "noinit") || has_attribute(decl, "persistent")));
}

/* By "#pragma ghs", or by one of the back end's small-data attributes. */
static bool is_claimed_by_target(tree decl)
{
  return DECL_SECTION_NAME(decl) ||
         (CCRH_RH850 &&
          (has_attribute(decl, "sda") || has_attribute(decl, "tda") || has_attribute(decl, "zda")));
}

static char *describe_pragma(unsigned number)
{
  const pragma_state *state = state_number(number);
  expanded_location place = expand_location(state->location);
  return xasprintf("#pragma %s %s (%s:%d)", state->pragma_name, state->pragma_text, place.file,
                   place.line);
}

static void explain(tree decl, const section_info *section, unsigned setting_origin,
                    unsigned core_origin)
{
  char *setting = setting_origin ? describe_pragma(setting_origin) : NULL;
  char *core = core_origin ? describe_pragma(core_origin) : NULL;
  inform(DECL_SOURCE_LOCATION(decl), "%qD is in section %qs by %s%s%s", decl, section->name,
         setting ? setting : "default", core ? " and " : "", core ? core : "");
  free(setting);
  free(core);
}

/* The type's alignment, so that a PC's wish to align arrays further changes no name. */
static unsigned alignment_of(tree decl)
{
  if (!VAR_P(decl))
    return 0;
  return DECL_USER_ALIGN(decl) ? DECL_ALIGN_UNIT(decl) : TYPE_ALIGN_UNIT(TREE_TYPE(decl));
}

/* The gimplifier makes a constant automatic array static, instead of copying an image into it. */
static bool is_image(tree decl)
{
  return VAR_P(decl) && TREE_READONLY(decl) && !DECL_EXTERNAL(decl) && definition_order(decl) < 0 &&
         decl_function_context(decl);
}

static bool is_defined_here(const symtab_node *node)
{
  return node->definition && !node->alias && !DECL_EXTERNAL(node->decl);
}

static void place(symtab_node *node, coverage states)
{
  tree decl = node->decl;
  ccrh_kind kind = kind_of(decl);
  unsigned setting_origin = state_number(states.section_state)->setting_origins[kind];
  if (is_claimed_by_target(decl)) {
    if (is_defined_here(node) && (states.section_state || states.core_state)) {
      auto_diagnostic_group group;
      error_at(DECL_SOURCE_LOCATION(decl),
               "%qD is placed both by a CC-RH pragma and by %<#pragma ghs%> or a small-data "
               "attribute; end one of them before it",
               decl);
      inform(state_number(setting_origin ? setting_origin : states.core_state)->location,
             "the CC-RH pragma is here");
    }
    return;
  }
  section_info *section =
      is_image(decl) ? image_section()
                     : section_for({kind, DECL_INITIAL(decl) != NULL, alignment_of(decl)}, states);
  if (!section)
    return;
  mark_section(decl, section, states.section_state || states.core_state);
  if (!is_defined_here(node))
    return;

  assign_section(node, section);
  /* Two equal tables are still two tables, each with its own place in the section. */
  if (VAR_P(decl) && states.section_state)
    add_attribute(decl, "no_icf");
  if (definition_order(decl) >= 0) {
    node->order = definition_order(decl);
    node->no_reorder = true;
  }
  if (ccrh_opts.multi_level && definition_order(decl) >= 0)
    warn_of_common_definition(decl, &section->parts);
  if (ccrh_opts.verbose)
    explain(decl, section, setting_origin, states.core_state);
}

static void give_context(tree function)
{
  function_context context = context_of_options();
  /* Only lto1 cannot look the sections up, and each mark slows GCC's searches for attributes. */
  if (flag_generate_lto) {
    context.literals = literal_section(states_at(DECL_SOURCE_LOCATION(function)).last);
    context.images = image_section();
  }
  mark_context(function, &context);
}

/* Says how to reach a symbol of another file that does not move with this one. */
static void mark_if_fixed(tree decl, coverage states)
{
  ccrh_kind kind = kind_of(decl);
  ccrh_section parts = {};
  if (!covers_only_declarations(states.section_state, kind))
    parts.attribute = attribute_of_section_symbol(decl, kind);
  else if (kind == CCRH_TEXT) /* a variable is placed like any other */
    parts.attribute = state_number(states.section_state)->settings[kind].attribute;
  if (parts.attribute)
    mark_section(decl, intern_section(&parts), false);
}

void choose_sections()
{
  warn_of_uses_in_common_code();
  auto_vec<symtab_node *> nodes;
  symtab_node *node;
  FOR_EACH_SYMBOL (node)
    if (VAR_P(node->decl) ? !DECL_IN_CONSTANT_POOL(node->decl) : node->definition || ccrh_opts.pic)
      nodes.safe_push(node);
  /* For messages in the order of the source. */
  if (ccrh_opts.verbose || ccrh_opts.multi_level)
    std::sort(nodes.begin(), nodes.end(), [](symtab_node *a, symtab_node *b) {
      return definition_order(a->decl) < definition_order(b->decl);
    });

  for (unsigned i = 0; i < nodes.length(); i++) {
    tree decl = nodes[i]->decl;
    coverage states = coverage_of(decl);
    forget_coverage(decl);
    bool is_declared_only = !nodes[i]->definition;
    if (is_declared_only)
      mark_if_fixed(decl, states);
    if (!VAR_P(decl) && is_declared_only)
      continue;
    if (!VAR_P(decl))
      give_context(decl);
    if (!marked_section(decl) && !is_left_to_gcc(decl))
      place(nodes[i], states);
  }
  if (context_of_options().short_access)
    take_unit_fingerprint();
}
