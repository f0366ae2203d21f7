/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/compilation.h"

ccrh_options ccrh_opts;
const char *ccrh_plugin_name;
const char *ccrh_plugin_path;

bool running_in_lto1()
{
  return strcmp(lang_hooks.name, "GNU GIMPLE") == 0;
}

bool compiling_cxx()
{
  return !running_in_lto1() && c_dialect_cxx();
}

bool in_ccrh_dialect()
{
  return ccrh_opts.dialect == CCRH_YES;
}

bool is_written_in_system_header(location_t where)
{
  return in_system_header_at(
      linemap_resolve_location(line_table, where, LRK_MACRO_EXPANSION_POINT, NULL));
}

tree keep_alive(tree node)
{
  static tree kept;
  static const ggc_root_tab roots[] = {
      {&kept, 1, sizeof(void *), &gt_ggc_mx_tree_node, &gt_pch_nx_tree_node}, LAST_GGC_ROOT_TAB};
  if (!kept)
    ggc_register_root_tab(roots);
  kept = tree_cons(NULL_TREE, node, kept);
  return node;
}

char *name_in_assembly(tree decl)
{
  tree id = DECL_ASSEMBLER_NAME(decl);
  while (IDENTIFIER_TRANSPARENT_ALIAS(id))
    id = TREE_CHAIN(id);
  const char *name = IDENTIFIER_POINTER(id);
  return *name == '*' ? xstrdup(name + 1) : concat(user_label_prefix, name, NULL);
}
