/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "internals/hidden-macros.h"

#include "support/compilation.h"

static const char *const names[] = {"__STDC__", "__GNUC__"};
static cpp_hashnode *nodes[ARRAY_SIZE(names)];
static cpp_macro *definitions[ARRAY_SIZE(names)];
static void (*previous_file_change)(cpp_reader *, const line_map_ordinary *);

/* A definition that the user has made instead stays as it is. */
static void lend_macros(bool is_lent)
{
  for (size_t i = 0; i < ARRAY_SIZE(names); i++)
    if (definitions[i] && (nodes[i]->type == NT_VOID || nodes[i]->value.macro == definitions[i])) {
      nodes[i]->type = is_lent ? NT_USER_MACRO : NT_VOID;
      nodes[i]->value.macro = is_lent ? definitions[i] : NULL;
    }
}

static void change_file(cpp_reader *reader, const line_map_ordinary *map)
{
  /* First, because the end of one -include file starts the next inside the other callback. */
  lend_macros(map && LINEMAP_SYSP(map));
  previous_file_change(reader, map);
}

void hide_gcc_macros()
{
  static const ggc_root_tab roots[] = {
      {definitions, ARRAY_SIZE(names), sizeof(void *), &gt_ggc_mx_cpp_macro, &gt_pch_nx_cpp_macro},
      LAST_GGC_ROOT_TAB};
  ggc_register_root_tab(roots);
  for (size_t i = 0; i < ARRAY_SIZE(names); i++) {
    nodes[i] = cpp_lookup(parse_in, (const unsigned char *)names[i], strlen(names[i]));
    definitions[i] = cpp_user_macro_p(nodes[i]) ? nodes[i]->value.macro : NULL;
  }
  lend_macros(false);
  WRAP_HOOK(cpp_get_callbacks(parse_in)->file_change, previous_file_change, change_file);
}
