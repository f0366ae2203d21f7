/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/watched-names.h"

struct watched_name {
  tree decl;
  bool is_used;
};

static hash_map<tree, watched_name> *watched;

tree identifier_of(ccrh_span name)
{
  return get_identifier_with_length(name.start, name.length);
}

void note_declared_name(tree decl)
{
  if (!watched || !decl || !VAR_OR_FUNCTION_DECL_P(decl) || !DECL_NAME(decl) ||
      !(DECL_FILE_SCOPE_P(decl) || TREE_CODE(DECL_CONTEXT(decl)) == NAMESPACE_DECL))
    return;
  watched_name *entry = watched->get(DECL_NAME(decl));
  if (!entry)
    return;
  if (entry->decl != decl)
    entry->decl = keep_alive(decl);
  if (entry->is_used)
    TREE_USED(decl) = true;
}

void watch_name(tree name, bool is_used)
{
  if (!watched)
    watched = new hash_map<tree, watched_name>;
  bool is_known;
  watched_name *entry = &watched->get_or_insert(name, &is_known);
  if (!is_known) {
    keep_alive(name);
    *entry = watched_name();
  }
  entry->is_used |= is_used;
  /* C++ has parsed nothing yet. */
  if (!compiling_cxx())
    note_declared_name(identifier_global_value(name));
}

tree declaration_of(tree name)
{
  watched_name *entry = watched ? watched->get(name) : NULL;
  return entry ? entry->decl : NULL_TREE;
}
