/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "sections/fixed-declarations.h"

#include "sections/pragma-states.h"

static const ccrh_attribute *attribute_in(unsigned state, ccrh_kind kind)
{
  return state_number(state)->settings[kind].attribute;
}

static const char *option_against(unsigned state, ccrh_kind kind)
{
  return ccrh_option_against_definitions(attribute_in(state, kind), ccrh_opts.conditions);
}

bool covers_only_declarations(unsigned state, ccrh_kind kind)
{
  return option_against(state, kind);
}

static void point_at_pragma(unsigned state, ccrh_kind kind)
{
  inform(state_number(state_number(state)->setting_origins[kind])->location,
         "this pragma may cover only declarations of what stays at a fixed address");
}

void refuse_fixed_definition(tree decl, unsigned state, ccrh_kind kind)
{
  static hash_set<int_hash<int, -1, -2>> *refused;
  if (!covers_only_declarations(state, kind))
    return;
  if (!refused)
    refused = new hash_set<int_hash<int, -1, -2>>;
  if (refused->add(DECL_UID(decl)))
    return;
  auto_diagnostic_group group;
  error_at(DECL_SOURCE_LOCATION(decl), "%qD cannot be defined under attribute %qs with %qs", decl,
           attribute_in(state, kind)->name, option_against(state, kind));
  point_at_pragma(state, kind);
}

void refuse_fixed_string(location_t where, unsigned state)
{
  if (!covers_only_declarations(state, CCRH_CONST))
    return;
  auto_diagnostic_group group;
  error_at(where, "a string cannot stand under attribute %qs with %qs",
           attribute_in(state, CCRH_CONST)->name, option_against(state, CCRH_CONST));
  point_at_pragma(state, CCRH_CONST);
}

const ccrh_attribute *attribute_of_section_symbol(tree decl, ccrh_kind kind)
{
  static const char *const fixed[CCRH_KINDS] = {"text", "r0_disp32", "const"};
  if (!(ccrh_opts.pic || ccrh_opts.pid) || !DECL_EXTERNAL(decl))
    return NULL;
  const char *name = IDENTIFIER_POINTER(DECL_ASSEMBLER_NAME(decl));
  char *symbol = *name == '*' ? xstrdup(name + 1) : concat(user_label_prefix, name, NULL);
  bool matches = ccrh_is_section_symbol(symbol);
  free(symbol);
  return matches ? ccrh_find_attribute(ccrh_span_of(fixed[kind])) : NULL;
}
