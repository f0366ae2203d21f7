/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "internals/alias-macros.h"

static void (*previous_used)(cpp_reader *, location_t, cpp_hashnode *);
static bool (*is_kept)(const char *, location_t);

/* The latest macro that kept its name, and the name that it stands for otherwise. */
static cpp_hashnode *kept, *kept_target;

static cpp_token *only_name_in(cpp_hashnode *node)
{
  cpp_macro *macro = cpp_user_macro_p(node) ? node->value.macro : NULL;
  if (!macro || macro->fun_like || macro->kind != cmk_macro || macro->count != 1)
    return NULL;
  return macro->exp.tokens[0].type == CPP_NAME ? &macro->exp.tokens[0] : NULL;
}

static void restore_kept_macro()
{
  cpp_token *text = kept ? only_name_in(kept) : NULL;
  if (text && text->val.node.node == kept)
    text->val.node.node = text->val.node.spelling = kept_target;
  kept = NULL;
}

static void used(cpp_reader *reader, location_t where, cpp_hashnode *node)
{
  static const char prefix[] = "__CCRH_";
  if (previous_used)
    previous_used(reader, where, node);
  const char *name = (const char *)NODE_NAME(node);
  if (name[0] != '_' || name[1] != '_')
    return;
  restore_kept_macro();
  cpp_token *text = only_name_in(node);
  const char *target = text ? (const char *)NODE_NAME(text->val.node.node) : "";
  if (strncmp(target, prefix, sizeof prefix - 1) != 0 ||
      strcmp(target + sizeof prefix - 1, name + 2) != 0 || !is_kept(name, where))
    return;
  kept = node;
  kept_target = text->val.node.node;
  text->val.node.node = text->val.node.spelling = node;
}

void watch_alias_macros(bool (*keeps_name)(const char *, location_t))
{
  is_kept = keeps_name;
  WRAP_HOOK(cpp_get_callbacks(parse_in)->used, previous_used, used);
}
