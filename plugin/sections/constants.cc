/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The pass looks at each operand of each statement for three kinds of constant: a string whose
   address is taken, an entry of GCC's constant pool (the initial image of an automatic variable),
   and a table made from a "switch". Each becomes an artificial read-only variable in the section
   that the pragmas at the statement's location give:

       puts ("text");      becomes      puts (&.LCS0);     with .LCS0 = "text" in msg.const

   Literals that the C source spells out have been replaced already, by literals.cc. */
#include "sections/constants.h"

#include "gimple-ssa.h"
#include "internals/string-flag.h"
#include "internals/switch-tables.h"
#include "sections/fixed-declarations.h"
#include "sections/pragma-states.h"
#include "sections/section-choice.h"
#include "sections/section-output.h"

/* The variables made so far, a TREE_LIST for each hash of a value and a section. The first of each
   value is also listed under the null section. */
static hash_map<int_hash<unsigned, 0, 1>, tree> *variables;

static hashval_t hash_of(tree value)
{
  return TREE_CODE(value) == STRING_CST
             ? iterative_hash(TREE_STRING_POINTER(value), TREE_STRING_LENGTH(value), 0)
             : pointer_hash<tree_node>::hash(value);
}

static unsigned key_of(hashval_t hash, const section_info *section)
{
  return 2 | (hash ^ pointer_hash<const section_info>::hash(section));
}

static bool have_same_text(tree a, tree b)
{
  return TREE_CODE(a) == STRING_CST && TREE_CODE(b) == STRING_CST &&
         TREE_STRING_LENGTH(a) == TREE_STRING_LENGTH(b) &&
         memcmp(TREE_STRING_POINTER(a), TREE_STRING_POINTER(b), TREE_STRING_LENGTH(a)) == 0;
}

static tree make_variable(tree value, section_info *section)
{
  static unsigned count;
  char label[32];
  /* lto1 must not repeat a label that the front end gave out. */
  ASM_GENERATE_INTERNAL_LABEL(label, in_lto_p ? "LCT" : "LCS", count++);
  tree decl = build_decl(UNKNOWN_LOCATION, VAR_DECL, get_identifier("literal"), TREE_TYPE(value));
  SET_DECL_ASSEMBLER_NAME(decl, get_identifier(label));
  TREE_STATIC(decl) = TREE_READONLY(decl) = TREE_ADDRESSABLE(decl) = TREE_USED(decl) = true;
  DECL_ARTIFICIAL(decl) = DECL_IGNORED_P(decl) = DECL_USER_ALIGN(decl) = true;
  DECL_INITIAL(decl) = value;
  mark_section(decl, section, false);
  assign_section(varpool_node::get_create(decl), section);
  varpool_node::add(decl);
  /* After the named objects, so that a table made of those has no strings in between. */
  varpool_node::get(decl)->no_reorder = false;
  return decl;
}

/* A variable with the text of STRING, in SECTION or, if that is null, anywhere. */
static tree find_string(tree string, hashval_t hash, const section_info *section)
{
  tree *list = variables->get(key_of(hash, section));
  for (tree entry = list ? *list : NULL_TREE; entry; entry = TREE_CHAIN(entry))
    if (have_same_text(TREE_PURPOSE(entry), string) &&
        (!section || marked_section(TREE_VALUE(entry)) == section))
      return TREE_VALUE(entry);
  return NULL_TREE;
}

tree constant_variable(tree value, section_info *section)
{
  hashval_t hash = hash_of(value);
  tree *list = &variables->get_or_insert(key_of(hash, section));
  for (tree entry = *list; entry; entry = TREE_CHAIN(entry)) {
    tree held = TREE_PURPOSE(entry), decl = TREE_VALUE(entry);
    /* GCC drops the variables that nothing refers to any more. */
    varpool_node *node = varpool_node::get(decl);
    if ((held == value || (TREE_TYPE(held) == TREE_TYPE(value) && have_same_text(held, value))) &&
        node && node->definition && marked_section(decl) == section)
      return decl;
  }
  tree decl = make_variable(value, section);
  *list = keep_alive(tree_cons(value, decl, *list));
  if (TREE_CODE(value) == STRING_CST && !find_string(value, hash, NULL)) {
    list = &variables->get_or_insert(key_of(hash, NULL));
    *list = keep_alive(tree_cons(value, decl, *list));
  }
  return decl;
}

/* printf("text\n") becomes puts("text"). Finds the section of the literal that STRING came from,
   and prefers LIKELY. */
static section_info *section_of_origin(tree string, section_info *likely)
{
  char *text = concat(TREE_STRING_POINTER(string), "\n", NULL);
  tree origin = build_string(strlen(text) + 1, text);
  free(text);
  hashval_t hash = hash_of(origin);
  tree found =
      likely && find_string(origin, hash, likely) ? NULL_TREE : find_string(origin, hash, NULL);
  return found ? marked_section(found) : likely;
}

static location_t location_of(gimple *statement)
{
  return gimple_has_location(statement) ? gimple_location(statement)
                                        : DECL_SOURCE_LOCATION(current_function_decl);
}

/* The sections for what STATEMENT refers to, by where it was written. */
static function_context context_of(gimple *statement)
{
  if (in_lto_p) {
    /* Only functions still know their pragmas, so take the one that the code was inlined from. */
    for (tree block = gimple_block(statement); block && TREE_CODE(block) == BLOCK;
         block = BLOCK_SUPERCONTEXT(block))
      if (inlined_function_outer_scope_p(block))
        return marked_context(block_ultimate_origin(block));
    return marked_context(current_function_decl);
  }
  unsigned state = states_at(location_of(statement)).last;
  return {false, false, false, literal_section(state), image_section()};
}

/* Inlining can leave one table with users in several sections; all but the first get a copy. */
static tree switch_table_in(tree table, section_info *section)
{
  varpool_node *node = varpool_node::get(table);
  if (!marked_section(table) && node && node->definition && !node->alias &&
      !node->in_other_partition && !TREE_ASM_WRITTEN(table)) {
    mark_section(table, section, false);
    assign_section(node, section);
  }
  return marked_section(table) == section ? table
                                          : constant_variable(ctor_for_folding(table), section);
}

/* What should stand for NODE, which is NODE itself unless it is a constant to be moved. */
static tree replacement_for(tree node, bool is_addressed, gimple *statement)
{
  if (TREE_CODE(node) == STRING_CST && is_addressed && !is_string_left_to_gcc(node)) {
    if (compiling_cxx() && !gimple_in_ssa_p(cfun))
      refuse_fixed_string(location_of(statement), states_at(location_of(statement)).last);
    section_info *section = section_of_origin(node, context_of(statement).literals);
    return section ? constant_variable(node, section) : node;
  }
  if (!VAR_P(node) || !TREE_STATIC(node))
    return node;
  if (DECL_IN_CONSTANT_POOL(node)) {
    section_info *section = context_of(statement).images;
    return section ? constant_variable(DECL_INITIAL(node), section) : node;
  }
  section_info *code = is_switch_table(node) ? marked_section(current_function_decl) : NULL;
  return code ? switch_table_in(node, code) : node;
}

/* Addresses are shared between statements, so the path to a replaced constant is copied. */
static tree with_constant_replaced(tree node, bool is_addressed, gimple *statement)
{
  if (TREE_CODE(node) != ADDR_EXPR && !handled_component_p(node) && TREE_CODE(node) != MEM_REF &&
      TREE_CODE(node) != TARGET_MEM_REF)
    return replacement_for(node, is_addressed, statement);
  tree inner = with_constant_replaced(TREE_OPERAND(node, 0), true, statement);
  if (inner == TREE_OPERAND(node, 0))
    return node;
  node = copy_node(node);
  TREE_OPERAND(node, 0) = inner;
  return node;
}

static bool replace_constant(tree *operand, gimple *statement)
{
  tree original = *operand;
  if (original && TREE_CODE(original) != SSA_NAME && TREE_CODE(original) != INTEGER_CST)
    *operand = with_constant_replaced(original, false, statement);
  return *operand != original;
}

static void replace_in_statement(gimple *statement)
{
  bool changed = false;
  for (unsigned i = 0; i < gimple_num_ops(statement); i++) {
    tree *operand = gimple_op_ptr(statement, i);
    if (*operand && TREE_CODE(*operand) == TREE_LIST) /* an operand of an asm */
      operand = &TREE_VALUE(*operand);
    changed |= replace_constant(operand, statement);
  }
  if (changed && gimple_in_ssa_p(cfun))
    update_stmt(statement);
}

unsigned replace_constants(function *fun)
{
  basic_block block;
  FOR_EACH_BB_FN (block, fun) {
    for (gphi_iterator i = gsi_start_phis(block); !gsi_end_p(i); gsi_next(&i))
      for (unsigned n = 0; n < gimple_phi_num_args(i.phi()); n++)
        replace_constant(gimple_phi_arg_def_ptr(i.phi(), n), i.phi());
    for (gimple_stmt_iterator i = gsi_start_nondebug_bb(block); !gsi_end_p(i);
         gsi_next_nondebug(&i))
      replace_in_statement(gsi_stmt(i));
  }
  return 0;
}

bool may_have_placed_constants(function *)
{
  return in_lto_p || !ccrh_opts.gcc_defaults || latest_state() != 0;
}

bool constants_can_wait()
{
  return !in_lto_p && !flag_generate_lto && !flag_data_sections && latest_state() == 0 &&
         literal_section(0) == image_section();
}

bool must_place_constants_early(function *fun)
{
  return may_have_placed_constants(fun) && !constants_can_wait();
}

void set_up_constants()
{
  variables = new hash_map<int_hash<unsigned, 0, 1>, tree>;
}
