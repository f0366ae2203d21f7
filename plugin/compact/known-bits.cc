/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A forward analysis finds the bits of each register that are the same on every path. An extension
   or a mask that changes none of them becomes a copy, and a known constant is not loaded again:

       ld.bu 0[r6], r10                 ld.bu 0[r6], r10
       shr 4, r10               =>      shr 4, r10
       zxb r10

   No register gets another value than it had. */
#include "compact/known-bits.h"

#include "compact/machine-insn.h"

#if CCRH_RH850

struct known {
  uint32_t zeros, ones;
  uint32_t signs; /* the bits from the top that are all alike */
};

struct register_file {
  known of[GENERAL_REGISTERS];
  bool is_reached;
};

static const uint32_t TOP_BIT = 1U << 31;

static uint32_t leading_ones(uint32_t bits)
{
  return bits == ~0U ? bits : ~(~0U >> __builtin_clz(~bits));
}

static known bits(uint32_t zeros, uint32_t ones, uint32_t signs = TOP_BIT)
{
  return {zeros, ones, signs | leading_ones(zeros) | leading_ones(ones)};
}

static known unknown()
{
  return {0, 0, TOP_BIT};
}

static known exactly(uint32_t value)
{
  return bits(~value, value);
}

static bool is_exact(known value)
{
  return (value.zeros | value.ones) == ~0U;
}

static known either(known a, known b)
{
  return {a.zeros & b.zeros, a.ones & b.ones, a.signs & b.signs};
}

static known at_most(uint64_t limit)
{
  return limit > UINT32_MAX ? unknown() : bits(leading_ones(~(uint32_t)limit), 0);
}

static known extended(known value, machine_mode mode, bool is_unsigned)
{
  uint32_t mask = GET_MODE_MASK(mode), signs = ~(mask >> 1);
  if (is_unsigned)
    return bits(value.zeros | ~mask, value.ones & mask);
  if (!(signs & ~value.signs))
    return value;
  return bits(trunc_int_for_mode(value.zeros, mode), trunc_int_for_mode(value.ones, mode), signs);
}

static known shifted(rtx_code code, known value, unsigned count)
{
  if (code == ASHIFT)
    return bits(~(~value.zeros << count), value.ones << count, value.signs << count | TOP_BIT);
  if (code == LSHIFTRT)
    return bits(~(~value.zeros >> count), value.ones >> count);
  return bits((int32_t)value.zeros >> count, (int32_t)value.ones >> count,
              (int32_t)value.signs >> count);
}

static known combined(rtx_code code, known a, known b)
{
  uint32_t signs = a.signs & b.signs;
  switch (code) {
  case AND:
    return bits(a.zeros | b.zeros, a.ones & b.ones, signs);
  case IOR:
    return bits(a.zeros & b.zeros, a.ones | b.ones, signs);
  case XOR:
    return bits((a.zeros & b.zeros) | (a.ones & b.ones), (a.zeros & b.ones) | (a.ones & b.zeros),
                signs);
  case PLUS:
    return at_most((uint64_t)~a.zeros + ~b.zeros);
  case MULT:
    return at_most((uint64_t)~a.zeros * ~b.zeros);
  case ASHIFT:
  case LSHIFTRT:
  case ASHIFTRT:
    return is_exact(b) && b.ones < BITS_PER_WORD ? shifted(code, a, b.ones) : unknown();
  default:
    return unknown();
  }
}

static known evaluate(const register_file *file, const_rtx value)
{
  rtx_code code = GET_CODE(value);
  if (code == CONST_INT)
    return exactly(INTVAL(value));
  if (is_general(value))
    return file->of[REGNO(value)];
  if (GET_MODE(value) != SImode)
    return unknown();
  if (code == ZERO_EXTEND || code == SIGN_EXTEND)
    return extended(evaluate(file, XEXP(value, 0)), GET_MODE(XEXP(value, 0)), code == ZERO_EXTEND);
  if (code == IF_THEN_ELSE)
    return either(evaluate(file, XEXP(value, 1)), evaluate(file, XEXP(value, 2)));
  if (COMPARISON_P(value))
    return at_most(1);
  if (ARITHMETIC_P(value))
    return combined(code, evaluate(file, XEXP(value, 0)), evaluate(file, XEXP(value, 1)));
  return unknown();
}

static void execute(register_file *file, rtx_insn *insn)
{
  rtx set = register_set(insn);
  if (set && GET_MODE(SET_DEST(set)) == SImode && !fixed_regs[REGNO(SET_DEST(set))]) {
    file->of[REGNO(SET_DEST(set))] = evaluate(file, SET_SRC(set));
    return;
  }
  for (uint32_t written = written_registers(insn); written; written &= written - 1)
    file->of[ctz_hwi(written)] = unknown();
}

/* The CPU moves whole words, whatever the mode. Later passes must keep to that. */
static void widen_move(rtx_insn *insn)
{
  rtx set = register_set(insn);
  machine_mode mode = set ? GET_MODE(SET_DEST(set)) : VOIDmode;
  if (mode != QImode && mode != HImode)
    return;
  rtx source = SET_SRC(set);
  rtx word = MEM_P(source)         ? gen_rtx_SIGN_EXTEND(SImode, source)
             : is_general(source)  ? word_register(REGNO(source))
             : CONST_INT_P(source) ? source
                                   : NULL_RTX;
  if (word && replace_source(insn, word))
    remove_reg_equal_equiv_notes(insn);
}

/* CC-RH's callers extend a narrow argument. Those of a clone are GCC's own, and do not. */
static void learn_arguments(register_file *file, tree function)
{
  if (!ccrh_opts.own_abi || DECL_ORIGIN(function) != function || !prototype_p(TREE_TYPE(function)))
    return;
  for (tree parameter = DECL_ARGUMENTS(function); parameter; parameter = DECL_CHAIN(parameter)) {
    tree type = TREE_TYPE(parameter);
    rtx place = DECL_INCOMING_RTL(parameter);
    if (place && is_general(place) && INTEGRAL_TYPE_P(type) &&
        TYPE_MODE(DECL_ARG_TYPE(parameter)) == SImode && TYPE_MODE(type) != SImode)
      file->of[REGNO(place)] = extended(unknown(), TYPE_MODE(type), TYPE_UNSIGNED(type));
  }
}

/* True if INTO has changed. */
static bool merge(register_file *into, const register_file *from)
{
  if (!into->is_reached) {
    *into = *from;
    return true;
  }
  bool changed = false;
  for (unsigned i = 0; i < GENERAL_REGISTERS; i++) {
    known both = either(into->of[i], from->of[i]);
    changed |= memcmp(&both, &into->of[i], sizeof both) != 0;
    into->of[i] = both;
  }
  return changed;
}

static void analyse(function *fun, vec<register_file> &starts)
{
  register_file *entry = &starts[ENTRY_BLOCK];
  std::fill_n(entry->of, GENERAL_REGISTERS, unknown());
  entry->is_reached = true;
  learn_arguments(entry, fun->decl);

  auto_bitmap pending;
  bitmap_set_bit(pending, ENTRY_BLOCK);
  while (!bitmap_empty_p(pending)) {
    basic_block block = BASIC_BLOCK_FOR_FN(fun, bitmap_first_set_bit(pending));
    bitmap_clear_bit(pending, block->index);
    register_file file = starts[block->index];
    rtx_insn *insn;
    if (block->index >= NUM_FIXED_BLOCKS)
      FOR_BB_INSNS (block, insn)
        if (NONDEBUG_INSN_P(insn))
          execute(&file, insn);
    edge out;
    edge_iterator i;
    FOR_EACH_EDGE (out, i, block->succs)
      if (merge(&starts[out->dest->index], &file))
        bitmap_set_bit(pending, out->dest->index);
  }
}

/* The register that SOURCE leaves as it is, or null. */
static rtx unchanged_operand(const register_file *file, rtx source)
{
  rtx_code code = GET_CODE(source);
  if ((code != ZERO_EXTEND && code != SIGN_EXTEND && code != AND) || !is_general(XEXP(source, 0)))
    return NULL_RTX;
  known value = evaluate(file, XEXP(source, 0));
  uint32_t mask = code == AND ? evaluate(file, XEXP(source, 1)).ones
                              : (uint32_t)GET_MODE_MASK(GET_MODE(XEXP(source, 0)));
  bool is_unchanged =
      code == SIGN_EXTEND ? (value.signs | mask >> 1) == ~0U : (value.zeros | mask) == ~0U;
  return is_unchanged ? word_register(REGNO(XEXP(source, 0))) : NULL_RTX;
}

static rtx holder_of(const register_file *file, uint32_t value)
{
  for (unsigned i = 0; i < GENERAL_REGISTERS; i++)
    if (file->of[i].ones == value && is_exact(file->of[i]))
      return word_register(i);
  return NULL_RTX;
}

/* "ld.b; zxb" is "ld.bu". */
static void extend_in_load(rtx_insn *insn, rtx set)
{
  rtx_insn *load = previous_in_block(insn);
  rtx narrow = XEXP(SET_SRC(set), 0);
  access_insn found;
  if (load && is_general(narrow) && REGNO(narrow) == REGNO(SET_DEST(set)) && register_set(load) &&
      read_access(load, &found) && REGNO(found.operand) == REGNO(narrow) &&
      GET_MODE(*found.memory) == GET_MODE(narrow) &&
      replace_source(insn, gen_rtx_ZERO_EXTEND(SImode, *found.memory))) {
    forget_in_debug_info(narrow, load, insn);
    delete_insn(load);
  }
}

static void simplify(const register_file *file, rtx_insn *insn)
{
  rtx set = register_set(insn);
  if (!set || GET_MODE(SET_DEST(set)) != SImode || RTX_FRAME_RELATED_P(insn))
    return;
  rtx source = SET_SRC(set), same = unchanged_operand(file, source);
  if (CONST_INT_P(source) && optimize) {
    known held = file->of[REGNO(SET_DEST(set))];
    if (is_exact(held) && held.ones == (uint32_t)INTVAL(source))
      same = SET_DEST(set);
    else if (constant_length(INTVAL(source)) > 2)
      same = holder_of(file, INTVAL(source));
  }
  if (same && REGNO(same) == REGNO(SET_DEST(set)))
    delete_insn(insn);
  else if (same)
    replace_source(insn, same);
  else if (GET_CODE(source) == ZERO_EXTEND)
    extend_in_load(insn, set);
}

unsigned use_known_bits(function *fun)
{
  for (rtx_insn *insn = get_insns(); insn; insn = NEXT_INSN(insn))
    widen_move(insn);
  auto_vec<register_file> starts;
  starts.safe_grow_cleared(last_basic_block_for_fn(fun));
  analyse(fun, starts);

  basic_block block;
  FOR_EACH_BB_FN (block, fun) {
    register_file *file = &starts[block->index];
    rtx_insn *insn, *next;
    FOR_BB_INSNS_SAFE (block, insn, next)
      if (NONDEBUG_INSN_P(insn) && file->is_reached) {
        simplify(file, insn);
        if (!insn->deleted())
          execute(file, insn);
      }
  }
  return 0;
}

#endif
