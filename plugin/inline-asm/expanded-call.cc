/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The call becomes an asm statement whose operands are variables tied to the registers of the
   calling convention:

       x = f (a);      becomes      r6 = a;  asm volatile (BODY : "+r" (r6), "=r" (r10));  x = r10;

   Every scratch register that the body names is a clobber. */
#include "inline-asm/expanded-call.h"

#include "inline-asm/body-statement.h"
#include "rh850/asm-statements.h"

#if CCRH_RH850

enum { FIRST_RESULT = 10, PAST_ARGUMENTS = 10 };

struct expansion {
  tree statements, outputs;
  uint32_t registers; /* those that are operands */
};

/* The registers that a value of TYPE takes, or 0 if it is not a scalar. */
static unsigned words_in(tree type)
{
  bool is_scalar = INTEGRAL_TYPE_P(type) || POINTER_TYPE_P(type) || SCALAR_FLOAT_TYPE_P(type);
  return is_scalar && int_size_in_bytes(type) <= 8 ? (int_size_in_bytes(type) + 3) / 4 : 0;
}

static tree bits_type(tree type)
{
  return words_in(type) == 2 ? long_long_unsigned_type_node : unsigned_type_node;
}

static tree reinterpret(tree type, tree value)
{
  return SCALAR_FLOAT_TYPE_P(type) || SCALAR_FLOAT_TYPE_P(TREE_TYPE(value))
             ? build1(VIEW_CONVERT_EXPR, type, value)
             : fold_convert(type, value);
}

static void assign(expansion *result, tree target, tree value)
{
  append_to_statement_list(build2(MODIFY_EXPR, TREE_TYPE(target), target, value),
                           &result->statements);
}

/* A word at a time, because a pair may start at an odd register, which GCC cannot express. */
static tree bind_register(expansion *result, unsigned number, const char *constraint)
{
  tree variable = create_tmp_var(unsigned_type_node, reg_names[number]);
  DECL_REGISTER(variable) = DECL_HARD_REGISTER(variable) = true;
  set_user_assembler_name(variable, reg_names[number]);
  result->outputs = chainon(result->outputs, asm_operand(constraint, variable));
  result->registers |= 1U << number;
  return variable;
}

static unsigned first_register(tree type, unsigned next)
{
  return TARGET_GCC_ABI && words_in(type) == 2 ? ROUND_UP(next, 2) : next;
}

static bool uses_only_registers(gcall *call)
{
  unsigned next = CCRH_FIRST_ARGUMENT;
  for (unsigned i = 0; i < gimple_call_num_args(call); i++) {
    tree type = TREE_TYPE(gimple_call_arg(call, i));
    next = first_register(type, next) + words_in(type);
    if (!words_in(type) || next > PAST_ARGUMENTS)
      return false;
  }
  tree type = gimple_call_fntype(call);
  return !stdarg_p(type) && (VOID_TYPE_P(TREE_TYPE(type)) || words_in(TREE_TYPE(type)));
}

static void pass_arguments(expansion *result, gcall *call)
{
  unsigned next = CCRH_FIRST_ARGUMENT;
  for (unsigned i = 0; i < gimple_call_num_args(call); i++) {
    tree value = gimple_call_arg(call, i), type = TREE_TYPE(value), bits = bits_type(type);
    next = first_register(type, next);
    for (unsigned word = 0; word < words_in(type); word++)
      assign(result, bind_register(result, next++, "+r"),
             fold_convert(unsigned_type_node,
                          fold_build2(RSHIFT_EXPR, bits, reinterpret(bits, value),
                                      build_int_cst(integer_type_node, word * BITS_PER_WORD))));
  }
}

static tree returned_value(expansion *result, tree type)
{
  tree bits = bits_type(type),
       value = fold_convert(bits, bind_register(result, FIRST_RESULT, "=r"));
  if (words_in(type) == 2) {
    tree high = fold_convert(bits, bind_register(result, FIRST_RESULT + 1, "=r"));
    value =
        build2(BIT_IOR_EXPR, bits, value,
               build2(LSHIFT_EXPR, bits, high, build_int_cst(integer_type_node, BITS_PER_WORD)));
  }
  return reinterpret(type, value);
}

gimple_seq expand_asm_call(gcall *call, const asm_body *body)
{
  if (!uses_only_registers(call))
    return NULL;
  expansion result = {};
  pass_arguments(&result, call);
  tree target = gimple_call_lhs(call);
  tree value = target ? returned_value(&result, TREE_TYPE(target)) : NULL_TREE;
  /* The translator has seen every register that a body can change, unless it runs other code. */
  uint32_t changed = body->assembly.leaves ? UINT32_MAX : body->assembly.registers;
  changed &= (CCRH_CALLER_SAVED | 1U << CCRH_LP) & ~result.registers;
  append_to_statement_list(body_statement(body, "\n", "", result.outputs, changed),
                           &result.statements);
  if (target)
    assign(&result, target, value);
  if (gimple_call_noreturn_p(call))
    append_to_statement_list_force(build_call_expr(builtin_decl_explicit(BUILT_IN_UNREACHABLE), 0),
                                   &result.statements);
  return lower_statements(result.statements, gimple_location(call));
}

#else

gimple_seq expand_asm_call(gcall *, const asm_body *)
{
  return NULL;
}

#endif
