/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The back end has one switch for both precisions. So after the optimiser, each operation on a
   double is replaced by what -msoft-float would have called, and the expander never sees it:

       if (a * b < c)      becomes      t = __muldf3 (a, b);  if (__ltdf2 (t, c) < 0) */
#include "dialect/software-double.h"

#include "ssa.h"

#if CCRH_RH850

/* The statement being rewritten. New ones go before it. */
static gimple_stmt_iterator position;

static bool is_double(tree value)
{
  return SCALAR_FLOAT_TYPE_P(TREE_TYPE(value)) && TYPE_MODE(TREE_TYPE(value)) == DFmode;
}

static tree insert(gimple *statement, tree type)
{
  tree result = make_ssa_name(type);
  gimple_set_lhs(statement, result);
  gimple_set_location(statement, gimple_location(gsi_stmt(position)));
  gsi_insert_before(&position, statement, GSI_SAME_STMT);
  return result;
}

static tree compute(tree_code code, tree type, tree a, tree b = NULL_TREE)
{
  if (code == VIEW_CONVERT_EXPR)
    return insert(gimple_build_assign(NULL_TREE, fold_build1(code, type, a)), type);
  return insert(gimple_build_assign(NULL_TREE, code, a, b), type);
}

/* Not a built-in function, which GCC would turn back into the instruction. */
static tree library_function(const char *name, tree result, tree a, tree b)
{
  static hash_map<nofree_string_hash, tree> *known;
  if (!known)
    known = new hash_map<nofree_string_hash, tree>;
  tree &decl = known->get_or_insert(name);
  if (!decl) {
    decl = keep_alive(build_fn_decl(name, build_function_type_list(result, a, b, NULL_TREE)));
    DECL_SOURCE_LOCATION(decl) = BUILTINS_LOCATION;
    TREE_READONLY(decl) = true;
  }
  return decl;
}

static tree call(const char *name, tree type, tree a, tree b = NULL_TREE)
{
  tree decl = library_function(name, type, TREE_TYPE(a), b ? TREE_TYPE(b) : NULL_TREE);
  return insert(gimple_build_call(decl, b ? 2 : 1, a, b), type);
}

/* MAGNITUDE, with its sign bit flipped or cleared, or taken from SIGN. */
static tree change_sign(tree_code code, tree magnitude, tree sign = NULL_TREE)
{
  tree type = long_long_unsigned_type_node, sign_bit = build_int_cstu(type, HOST_WIDE_INT_1U << 63);
  tree bits = compute(VIEW_CONVERT_EXPR, type, magnitude);
  bits = code == NEGATE_EXPR
             ? compute(BIT_XOR_EXPR, type, bits, sign_bit)
             : compute(BIT_AND_EXPR, type, bits, fold_build1(BIT_NOT_EXPR, type, sign_bit));
  if (sign)
    bits = compute(BIT_IOR_EXPR, type, bits,
                   compute(BIT_AND_EXPR, type, compute(VIEW_CONVERT_EXPR, type, sign), sign_bit));
  return compute(VIEW_CONVERT_EXPR, TREE_TYPE(magnitude), bits);
}

/* Each routine gives a number to compare with zero. For a NaN that is one which fails the routine's
   own test, so the opposite test means "or unordered". */
static tree compare(tree_code code, tree a, tree b)
{
  static const struct {
    const char *name;
    tree_code holds, fails, test;
  } routines[] = {{"__eqdf2", EQ_EXPR, NE_EXPR, EQ_EXPR},
                  {"__ltdf2", LT_EXPR, UNGE_EXPR, LT_EXPR},
                  {"__ledf2", LE_EXPR, UNGT_EXPR, LE_EXPR},
                  {"__gtdf2", GT_EXPR, UNLE_EXPR, GT_EXPR},
                  {"__gedf2", GE_EXPR, UNLT_EXPR, GE_EXPR},
                  {"__unorddf2", UNORDERED_EXPR, ORDERED_EXPR, NE_EXPR}};
  for (const auto &routine : routines)
    if (code == routine.holds || code == routine.fails)
      return compute(
          code == routine.holds ? routine.test : invert_tree_comparison(routine.test, false),
          boolean_type_node, call(routine.name, integer_type_node, a, b), integer_zero_node);
  tree is_less = compare(LT_EXPR, a, b), is_greater = compare(GT_EXPR, a, b);
  return compute(code == LTGT_EXPR ? NE_EXPR : EQ_EXPR, boolean_type_node, is_less, is_greater);
}

/* The routines take and give whole words. */
static tree word_type_for(tree integer)
{
  return build_nonstandard_integer_type(TYPE_PRECISION(integer) > 32 ? 64 : 32,
                                        TYPE_UNSIGNED(integer));
}

static unsigned routine_for(tree word_type)
{
  return (TYPE_PRECISION(word_type) > 32) * 2 + TYPE_UNSIGNED(word_type);
}

static tree convert_number(tree_code code, tree type, tree value)
{
  static const char *const from_integer[] = {"__floatsidf", "__floatunsidf", "__floatdidf",
                                             "__floatundidf"};
  static const char *const to_integer[] = {"__fixdfsi", "__fixunsdfsi", "__fixdfdi",
                                           "__fixunsdfdi"};
  if (code == FLOAT_EXPR) {
    tree word = word_type_for(TREE_TYPE(value));
    return call(from_integer[routine_for(word)], type, compute(NOP_EXPR, word, value));
  }
  tree word = word_type_for(type);
  return compute(NOP_EXPR, type, call(to_integer[routine_for(word)], word, value));
}

/* Null for what needs no FPU, such as a copy. */
static tree value_of_assignment(gassign *statement)
{
  tree target = gimple_assign_lhs(statement), type = TREE_TYPE(target);
  tree a = gimple_assign_rhs1(statement), b = gimple_assign_rhs2(statement);
  tree_code code = gimple_assign_rhs_code(statement);
  if (code == COND_EXPR && COMPARISON_CLASS_P(a) && is_double(TREE_OPERAND(a, 0))) {
    gimple_assign_set_rhs1(statement,
                           compare(TREE_CODE(a), TREE_OPERAND(a, 0), TREE_OPERAND(a, 1)));
    update_stmt(statement);
  }
  if (!is_double(target) && !is_double(a))
    return NULL_TREE;
  if (TREE_CODE_CLASS(code) == tcc_comparison)
    return compute(NOP_EXPR, type, compare(code, a, b));
  switch (code) {
  case PLUS_EXPR:
    return call("__adddf3", type, a, b);
  case MINUS_EXPR:
    return call("__subdf3", type, a, b);
  case MULT_EXPR:
    return call("__muldf3", type, a, b);
  case RDIV_EXPR:
    return call("__divdf3", type, a, b);
  case NEGATE_EXPR:
  case ABS_EXPR:
    return change_sign(code, a);
  case MIN_EXPR:
  case MAX_EXPR:
    return insert(gimple_build_assign(NULL_TREE, COND_EXPR,
                                      compare(code == MIN_EXPR ? LT_EXPR : GT_EXPR, a, b), a, b),
                  type);
  case FLOAT_EXPR:
  case FIX_TRUNC_EXPR:
    return convert_number(code, type, a);
  CASE_CONVERT:
    if (is_double(target) == is_double(a))
      return NULL_TREE;
    return call(is_double(target) ? "__extendsfdf2" : "__truncdfsf2", type, a);
  default:
    return NULL_TREE;
  }
}

/* The functions that GCC would expand to instructions. One that may set errno stays a call. */
static tree value_of_call(gcall *statement)
{
  tree target = gimple_call_lhs(statement);
  if (!target || !is_double(target) || gimple_vdef(statement))
    return NULL_TREE;
  switch (gimple_call_combined_fn(statement)) {
  case CFN_SQRT:
  case CFN_BUILT_IN_SQRT:
  case CFN_BUILT_IN_SQRTL:
    return call("sqrt", TREE_TYPE(target), gimple_call_arg(statement, 0));
  case CFN_BUILT_IN_FABS:
  case CFN_BUILT_IN_FABSL:
    return change_sign(ABS_EXPR, gimple_call_arg(statement, 0));
  case CFN_COPYSIGN:
  case CFN_BUILT_IN_COPYSIGN:
  case CFN_BUILT_IN_COPYSIGNL:
    return change_sign(ABS_EXPR, gimple_call_arg(statement, 0), gimple_call_arg(statement, 1));
  default:
    return NULL_TREE;
  }
}

static void rewrite(gimple *statement)
{
  tree value = NULL_TREE;
  if (gassign *assignment = dyn_cast<gassign *>(statement))
    value = value_of_assignment(assignment);
  else if (gcall *called = dyn_cast<gcall *>(statement))
    value = value_of_call(called);
  if (value)
    gsi_replace(&position, gimple_build_assign(gimple_get_lhs(statement), value), true);

  gcond *branch = dyn_cast<gcond *>(statement);
  if (branch && is_double(gimple_cond_lhs(branch))) {
    tree holds =
        compare(gimple_cond_code(branch), gimple_cond_lhs(branch), gimple_cond_rhs(branch));
    gimple_cond_set_condition(branch, NE_EXPR, holds, boolean_false_node);
    update_stmt(branch);
  }
}

unsigned compute_double_in_software(function *fun)
{
  basic_block block;
  FOR_EACH_BB_FN (block, fun)
    for (position = gsi_start_bb(block); !gsi_end_p(position); gsi_next(&position))
      rewrite(gsi_stmt(position));
  return 0;
}

#endif
