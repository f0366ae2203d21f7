/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "internals/hidden-macros.h"

#include "support/compilation.h"

enum { MOST_MACROS = 5 };
enum side { FOR_USER, FOR_SYSTEM, SIDES };

static cpp_hashnode *nodes[MOST_MACROS];
static cpp_macro *definitions[MOST_MACROS][SIDES]; /* null for undefined */
static size_t count;
static void (*previous_file_change)(cpp_reader *, const line_map_ordinary *);

static cpp_macro *definition_of(cpp_hashnode *node)
{
  return cpp_user_macro_p(node) ? node->value.macro : NULL;
}

static void set_definition(cpp_hashnode *node, cpp_macro *definition)
{
  node->type = definition ? NT_USER_MACRO : NT_VOID;
  node->value.macro = definition;
}

/* A definition that the user has made instead stays as it is, and so does an "#undef". */
static void turn_to(side wanted)
{
  static side current = FOR_USER;
  if (wanted == current)
    return;
  for (size_t i = 0; i < count; i++) {
    if (current == FOR_USER && nodes[i]->type == NT_VOID)
      definitions[i][FOR_USER] = NULL;
    if (!cpp_builtin_macro_p(nodes[i]) && definition_of(nodes[i]) == definitions[i][current])
      set_definition(nodes[i], definitions[i][wanted]);
  }
  current = wanted;
}

static void change_file(cpp_reader *reader, const line_map_ordinary *map)
{
  /* First, because the end of one -include file starts the next inside the other callback. */
  turn_to(map && LINEMAP_SYSP(map) ? FOR_SYSTEM : FOR_USER);
  previous_file_change(reader, map);
}

/* Under -dD a second definition would reach the output, and be an error there. */
static void define_unseen(const char *name, const char *value)
{
  cpp_callbacks *callbacks = cpp_get_callbacks(parse_in);
  decltype(callbacks->define) define;
  WRAP_HOOK(callbacks->define, define, NULL);
  cpp_define_formatted(parse_in, "%s=%s", name, value);
  callbacks->define = define;
}

void hide_gcc_macro(const char *name, const char *value)
{
  static const ggc_root_tab roots[] = {{definitions, (size_t)MOST_MACROS * SIDES, sizeof(void *),
                                        &gt_ggc_mx_cpp_macro, &gt_pch_nx_cpp_macro},
                                       LAST_GGC_ROOT_TAB};
  if (!previous_file_change) {
    ggc_register_root_tab(roots);
    WRAP_HOOK(cpp_get_callbacks(parse_in)->file_change, previous_file_change, change_file);
  }
  cpp_hashnode *node = cpp_lookup(parse_in, (const unsigned char *)name, strlen(name));
  if (cpp_builtin_macro_p(node))
    return;
  gcc_assert(count < MOST_MACROS);
  definitions[count][FOR_SYSTEM] = definition_of(node);
  set_definition(node, NULL);
  if (value)
    define_unseen(name, value);
  definitions[count][FOR_USER] = definition_of(node);
  nodes[count++] = node;
}
