/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "dialect/literal-values.h"

#include "internals/source-text.h"
#include "preprocess/standard.h"

extern "C" {
#include "ccrh/literals.h"
}

enum { LENGTH = CCRH_LARGE_CONSTANT_LENGTH };

static bool with_constants;

/* From each respelling to its digits. */
static hash_map<nofree_string_hash, const char *> *respelled;

static void note_constant(const char *decimal, const char *hexadecimal)
{
  if (!respelled)
    respelled = new hash_map<nofree_string_hash, const char *>;
  respelled->put(xstrndup(hexadecimal, LENGTH), xstrndup(decimal, LENGTH));
}

static ccrh_span respell(ccrh_span text)
{
  if (!ccrh_may_need_respelling(text, with_constants))
    return {};
  char *result = XCNEWVEC(char, ccrh_respelled_size(text.length) + SOURCE_PADDING);
  return {result, ccrh_respell_literals(text, result, with_constants ? note_constant : NULL)};
}

void respell_literals()
{
  /* What -E writes is respelled when it is compiled, and "#" has done its work by then. */
  with_constants =
      is_c90_by_default() && !flag_preprocess_only && TYPE_PRECISION(long_integer_type_node) == 32;
  edit_source_texts(respell);
}

static tree restore_in_string(tree *node, int *, void *)
{
  if (TREE_CODE(*node) == DECL_EXPR && VAR_P(DECL_EXPR_DECL(*node)))
    restore_quoted_constants(DECL_EXPR_DECL(*node));
  if (TREE_CODE(*node) != STRING_CST)
    return NULL_TREE;
  char *text = const_cast<char *>(TREE_STRING_POINTER(*node));
  for (int i = 0; i + LENGTH <= TREE_STRING_LENGTH(*node); i++) {
    if (text[i] != '0' || text[i + 1] != 'X')
      continue;
    char word[LENGTH + 1] = {};
    memcpy(word, text + i, LENGTH);
    if (const char **digits = respelled->get(word))
      memcpy(text + i, *digits, LENGTH);
  }
  return NULL_TREE;
}

void restore_quoted_constants(tree decl)
{
  if (respelled && !cpp_get_options(parse_in)->preprocessed && VAR_OR_FUNCTION_DECL_P(decl))
    walk_tree_without_duplicates(VAR_P(decl) ? &DECL_INITIAL(decl) : &DECL_SAVED_TREE(decl),
                                 restore_in_string, NULL);
}
