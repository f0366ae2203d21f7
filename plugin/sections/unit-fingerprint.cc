/* SPDX-License-Identifier: GPL-3.0-or-later */
/* GCC's own hashes of trees take in addresses and DECL_UIDs, which change from run to run or with
   -g. So a declaration counts here by its name and the order in which the walk first meets it. */
#include "sections/unit-fingerprint.h"

#include "support/attributes.h"

struct digest {
  uint64_t sum;
  hash_map<tree, unsigned> ranks;
};

static const uint64_t FNV_BASIS = 0xcbf29ce484222325, FNV_PRIME = 0x100000001b3;

static uint64_t fingerprint;

static void add_number(digest *state, uint64_t number)
{
  for (unsigned shift = 0; shift < 64; shift += 8)
    state->sum = (state->sum ^ (number >> shift & 0xff)) * FNV_PRIME;
}

static void add_bytes(digest *state, const char *bytes, size_t count)
{
  add_number(state, count);
  for (size_t i = 0; i < count; i++)
    state->sum = (state->sum ^ (unsigned char)bytes[i]) * FNV_PRIME;
}

static void add_text(digest *state, const char *text)
{
  add_bytes(state, text, strlen(text));
}

static void add_tree(digest *state, tree root);

static void add_declaration(digest *state, tree decl)
{
  bool is_known;
  unsigned *rank = &state->ranks.get_or_insert(decl, &is_known);
  if (!is_known)
    *rank = state->ranks.elements();
  add_number(state, *rank);
  if (is_known)
    return;
  /* The name of a temporary may hold a counter. */
  if (!DECL_ARTIFICIAL(decl))
    add_tree(state, DECL_NAME(decl));
  if (TREE_CODE(decl) == FIELD_DECL) {
    add_tree(state, DECL_FIELD_OFFSET(decl));
    add_tree(state, DECL_FIELD_BIT_OFFSET(decl));
  } else if (VAR_OR_FUNCTION_DECL_P(decl)) {
    add_number(state, DECL_ALIGN(decl));
    add_number(state, TREE_PUBLIC(decl) | DECL_WEAK(decl) << 1);
    add_tree(state, DECL_ATTRIBUTES(decl)); /* with the marks, and so the section */
  }
}

static tree add_node(tree *place, int *, void *data)
{
  digest *state = (digest *)data;
  tree node = *place;
  add_number(state, TREE_CODE(node));
  add_number(state, TREE_THIS_VOLATILE(node));
  if ((EXPR_P(node) || DECL_P(node) || CONSTANT_CLASS_P(node)) && TREE_TYPE(node)) {
    add_number(state, TREE_CODE(TREE_TYPE(node)));
    add_number(state, TYPE_UNSIGNED(TREE_TYPE(node)));
    add_number(state, int_size_in_bytes(TREE_TYPE(node)));
  }
  if (DECL_P(node)) {
    add_declaration(state, node);
  } else if (TREE_CODE(node) == IDENTIFIER_NODE) {
    add_text(state, IDENTIFIER_POINTER(node));
  } else if (TREE_CODE(node) == STRING_CST) {
    add_bytes(state, TREE_STRING_POINTER(node), TREE_STRING_LENGTH(node));
  } else if (TREE_CODE(node) == INTEGER_CST) {
    add_number(state, TREE_INT_CST_LOW(node));
  } else if (CONSTANT_CLASS_P(node)) {
    unsigned char bytes[64];
    add_bytes(state, (const char *)bytes, native_encode_expr(node, bytes, sizeof bytes));
  } else if (TREE_CODE(node) == TREE_LIST) {
    add_tree(state, TREE_PURPOSE(node));
  } else if (TREE_CODE(node) == SSA_NAME) {
    add_number(state, SSA_NAME_VERSION(node));
  } else if (TREE_CODE(node) == CONSTRUCTOR) {
    for (unsigned i = 0; i < CONSTRUCTOR_NELTS(node); i++)
      add_tree(state, CONSTRUCTOR_ELT(node, i)->index);
  }
  return NULL_TREE;
}

static void add_tree(digest *state, tree root)
{
  walk_tree_1(&root, add_node, state, NULL, NULL);
}

static void add_statement(digest *state, gimple *statement)
{
  add_number(state, gimple_code(statement));
  if (is_gimple_assign(statement) || gimple_code(statement) == GIMPLE_COND)
    add_number(state, statement->subcode);
  if (const gasm *assembly = dyn_cast<gasm *>(statement))
    add_text(state, gimple_asm_string(assembly));
  for (unsigned i = 0; i < gimple_num_ops(statement); i++)
    add_tree(state, gimple_op(statement, i));
}

static void add_body(digest *state, function *fun)
{
  basic_block block;
  FOR_EACH_BB_FN (block, fun) {
    for (gimple_stmt_iterator i = gsi_start_nondebug_bb(block); !gsi_end_p(i);
         gsi_next_nondebug(&i))
      add_statement(state, gsi_stmt(i));
    for (unsigned i = 0; i < EDGE_COUNT(block->succs); i++)
      add_number(state, EDGE_SUCC(block, i)->dest->index);
  }
}

void take_unit_fingerprint()
{
  digest state;
  state.sum = FNV_BASIS;
  add_number(&state, optimize);
  add_number(&state, optimize_size);
  symtab_node *node;
  FOR_EACH_DEFINED_SYMBOL (node) {
    add_tree(&state, node->decl);
    function *fun = VAR_P(node->decl) ? NULL : DECL_STRUCT_FUNCTION(node->decl);
    if (VAR_P(node->decl))
      add_tree(&state, DECL_INITIAL(node->decl));
    else if (fun && fun->cfg)
      add_body(&state, fun);
  }
  fingerprint = state.sum;
  if (!flag_generate_lto)
    return;
  FOR_EACH_DEFINED_SYMBOL (node)
    if (VAR_P(node->decl) && !TREE_PUBLIC(node->decl))
      mark_number(node->decl, UNIT_MARK, fingerprint);
}

uint64_t unit_fingerprint()
{
  uint64_t sum = fingerprint, part;
  symtab_node *node;
  if (in_lto_p)
    FOR_EACH_SYMBOL (node)
      if (marked_number(node->decl, UNIT_MARK, &part))
        sum = sum * FNV_PRIME + part;
  return sum;
}
