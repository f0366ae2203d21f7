/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "dialect/lenient-c.h"

#include "internals/borrowed-target.h"
#include "internals/declaration-hook.h"

static bool is_zero(const cpp_token &token)
{
  const char *text = (const char *)token.val.str.text;
  return token.type == CPP_NUMBER && text[0] == '0' && strspn(text, "0xXuUlL") >= token.val.str.len;
}

/* A cast to a union is GNU C, and means something else. */
static bool is_part_of_scalar_type(const cpp_token &token)
{
  if (token.type != CPP_NAME)
    return token.type == CPP_MULT;
  tree name = HT_IDENT_TO_GCC_IDENT(HT_NODE(token.val.node.node));
  for (const char *keyword : {"void", "char", "short", "int", "long", "signed", "unsigned"})
    if (id_equal(name, keyword))
      return true;
  tree decl = lookup_name(name);
  return decl && TREE_CODE(decl) == TYPE_DECL &&
         (INTEGRAL_TYPE_P(TREE_TYPE(decl)) || POINTER_TYPE_P(TREE_TYPE(decl)));
}

/* Takes tokens for as long as they can be a zero within parentheses and casts, as in NULL. Returns
   the place of the zero, if the initialiser is no more than that; or -1. */
static int take_zero(vec<cpp_token> *tokens)
{
  for (int zero = -1, depth = 0;;) {
    cpp_token token = take_token();
    tokens->safe_push(token);
    if (token.type == CPP_COMMA || token.type == CPP_SEMICOLON)
      return depth ? -1 : zero;
    if (token.type == CPP_CLOSE_PAREN && depth)
      depth--;
    else if (zero < 0 && token.type == CPP_OPEN_PAREN)
      depth++;
    else if (zero < 0 && is_zero(token))
      zero = (int)tokens->length() - 1;
    else if (zero >= 0 || !depth || !is_part_of_scalar_type(token))
      return -1;
  }
}

static void add_braces_to_zero(tree decl)
{
  if (!awaits_initialiser(decl) || !AGGREGATE_TYPE_P(TREE_TYPE(decl)))
    return;
  auto_vec<cpp_token, 8> tokens;
  int place = take_zero(&tokens);
  if (place >= 0) {
    cpp_token zero = tokens[place], last = tokens.last(), open = last, close = last;
    open.type = CPP_OPEN_BRACE;
    close.type = CPP_CLOSE_BRACE;
    tokens.truncate(0);
    for (const cpp_token &token : {open, zero, close, last})
      tokens.safe_push(token);
    warning_at(DECL_SOURCE_LOCATION(decl), 0, "the initialiser of %qD needs braces; taken as %qs",
               decl, "{0}");
  }
  give_tokens(tokens);
}

static void make_earlier_declaration_static(tree decl)
{
  if (TREE_PUBLIC(decl) || current_function_decl || !DECL_NAME(decl))
    return;
  tree earlier = identifier_global_value(DECL_NAME(decl));
  if (!earlier || TREE_CODE(earlier) != TREE_CODE(decl) || !TREE_PUBLIC(earlier) ||
      !DECL_EXTERNAL(earlier) || DECL_INITIAL(earlier) || DECL_WEAK(earlier) ||
      (TREE_CODE(earlier) == FUNCTION_DECL && fndecl_built_in_p(earlier)) ||
      DECL_SOURCE_LOCATION(earlier) <= BUILTINS_LOCATION)
    return;
  auto_diagnostic_group group;
  if (warning_at(DECL_SOURCE_LOCATION(decl), 0,
                 "%qD is static here, but was external before; taken as static", decl))
    inform(DECL_SOURCE_LOCATION(earlier), "the earlier declaration is here");
  TREE_PUBLIC(earlier) = false;
}

/* Whether a caller that expects one of the types gets the other from the same register. */
static bool returns_alike(tree one, tree other)
{
  for (tree type : {one, other})
    if (!VOID_TYPE_P(type) &&
        !((INTEGRAL_TYPE_P(type) || POINTER_TYPE_P(type)) && TYPE_PRECISION(type) <= POINTER_SIZE))
      return lang_hooks.types_compatible_p(one, other);
  return true;
}

/* Often the earlier declaration is only implied by a call. Calls before this one keep the old type.
 * A definition without a prototype is left to GCC. */
static void let_later_function_type_win(tree decl)
{
  if (TREE_CODE(decl) != FUNCTION_DECL || current_function_decl || !DECL_NAME(decl) ||
      !prototype_p(TREE_TYPE(decl)))
    return;
  tree earlier = identifier_global_value(DECL_NAME(decl));
  if (!earlier || TREE_CODE(earlier) != FUNCTION_DECL || DECL_INITIAL(earlier) ||
      fndecl_built_in_p(earlier) || DECL_IN_SYSTEM_HEADER(earlier) ||
      DECL_SOURCE_LOCATION(earlier) <= BUILTINS_LOCATION ||
      lang_hooks.types_compatible_p(TREE_TYPE(earlier), TREE_TYPE(decl)) ||
      !returns_alike(TREE_TYPE(TREE_TYPE(earlier)), TREE_TYPE(TREE_TYPE(decl))))
    return;
  auto_diagnostic_group group;
  if (warning_at(DECL_SOURCE_LOCATION(decl), 0,
                 "%qD is declared again with another type, which holds from here on", decl))
    inform(DECL_SOURCE_LOCATION(earlier), "the earlier declaration is here");
  TREE_TYPE(earlier) = TREE_TYPE(decl);
}

/* Were the sizes to differ, nothing would say which of them is the unit. */
static bool allows_difference(tree left, tree right)
{
  tree a = TREE_TYPE(left), b = TREE_TYPE(right);
  if (!COMPLETE_TYPE_P(a) || !COMPLETE_TYPE_P(b) || FUNC_OR_METHOD_TYPE_P(a) ||
      FUNC_OR_METHOD_TYPE_P(b) || TREE_CODE(a) == ARRAY_TYPE || TREE_CODE(b) == ARRAY_TYPE ||
      !tree_int_cst_equal(TYPE_SIZE(a), TYPE_SIZE(b)) || lang_hooks.types_compatible_p(a, b))
    return false;
  warning(0, "subtraction of the unlike pointers %qT and %qT", left, right);
  return true;
}

void accept_lenient_c()
{
  on_new_declaration(add_braces_to_zero);
  on_new_declaration(make_earlier_declaration_static);
  on_new_declaration(let_later_function_type_win);
  allow_pointer_differences(allows_difference);
}
