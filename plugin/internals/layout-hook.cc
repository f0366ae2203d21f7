/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "internals/layout-hook.h"

static void (*previous_type_decl)(tree, int);
static vec<void (*)(tree)> callbacks;

static void type_decl(tree decl, int is_local)
{
  tree type = decl && TREE_CODE(decl) == TYPE_DECL ? TREE_TYPE(decl) : NULL_TREE;
  if (type && (RECORD_OR_UNION_TYPE_P(type) || TREE_CODE(type) == ENUMERAL_TYPE) &&
      type == TYPE_MAIN_VARIANT(type) && COMPLETE_TYPE_P(type) && decl == TYPE_STUB_DECL(type))
    for (unsigned i = 0; i < callbacks.length(); i++)
      callbacks[i](type);
  previous_type_decl(decl, is_local);
}

void on_type_layout(void (*callback)(tree))
{
  static gcc_debug_hooks hooks;
  callbacks.safe_push(callback);
  if (previous_type_decl)
    return;
  hooks = *debug_hooks;
  WRAP_HOOK(hooks.type_decl, previous_type_decl, type_decl);
  debug_hooks = &hooks;
}
