/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "internals/declaration-hook.h"

/* Of libcpp/internal.h, which declares it as C. */
extern "C" void _cpp_push_token_context(cpp_reader *, cpp_hashnode *, const cpp_token *, unsigned);

static void (*previous_insert_attributes)(tree, tree *);
static vec<void (*)(tree)> callbacks;

static void insert_attributes(tree node, tree *attributes)
{
  previous_insert_attributes(node, attributes);
  if (VAR_OR_FUNCTION_DECL_P(node))
    for (unsigned i = 0; i < callbacks.length(); i++)
      callbacks[i](node);
}

void on_new_declaration(void (*callback)(tree))
{
  if (callbacks.is_empty())
    WRAP_HOOK(targetm.insert_attributes, previous_insert_attributes, insert_attributes);
  callbacks.safe_push(callback);
}

bool awaits_initialiser(tree decl)
{
  /* From GCC 13 on, the parser already holds the first token. */
  return BUILDING_GCC_MAJOR < 13 && VAR_P(decl) && DECL_INITIAL(decl) == error_mark_node;
}

cpp_token take_token()
{
  location_t where;
  cpp_token token;
  do
    token = *cpp_get_token_with_location(parse_in, &where);
  while (token.type == CPP_PADDING);
  token.src_loc = where;
  if (token.type == CPP_NAME)
    token.flags |= NO_EXPAND;
  return token;
}

void give_tokens(const vec<cpp_token> &tokens)
{
  /* The parser has read those of the last call before it makes another declaration. */
  static vec<cpp_token> given;
  given.truncate(0);
  given.safe_splice(tokens);
  _cpp_push_token_context(parse_in, NULL, given.address(), given.length());
}
