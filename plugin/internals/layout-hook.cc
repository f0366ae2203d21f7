/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "internals/layout-hook.h"

static void (*previous_type_decl)(tree, int);
static void (*take_structure)(tree);

static void type_decl(tree decl, int is_local)
{
  tree type = decl && TREE_CODE(decl) == TYPE_DECL ? TREE_TYPE(decl) : NULL_TREE;
  if (type && RECORD_OR_UNION_TYPE_P(type) && type == TYPE_MAIN_VARIANT(type) &&
      COMPLETE_TYPE_P(type) && decl == TYPE_STUB_DECL(type))
    take_structure(type);
  previous_type_decl(decl, is_local);
}

void on_structure_layout(void (*callback)(tree))
{
  static gcc_debug_hooks hooks;
  gcc_assert(!take_structure);
  take_structure = callback;
  hooks = *debug_hooks;
  WRAP_HOOK(hooks.type_decl, previous_type_decl, type_decl);
  debug_hooks = &hooks;
}
