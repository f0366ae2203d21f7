/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A backward analysis finds the bits of each register that some later instruction needs. Each
   instruction then takes the shortest form that gets those right:

       mov 65535, r10                   mov -1, r10
       st.h r10, 0[r6]          =>      st.h r10, 0[r6]

   The other bits change, so a variable that would show them is marked as optimised out. */
#include "compact/used-bits.h"

#include "compact/machine-insn.h"

#if CCRH_RH850

static const uint32_t ALL_BITS = ~0U;

struct demand {
  uint32_t of[GENERAL_REGISTERS];
};

static void need_whole(demand *needs, const_rtx expression)
{
  subrtx_iterator::array_type array;
  FOR_EACH_SUBRTX (i, array, expression, NONCONST)
    if (*i && REG_P(*i))
      for (unsigned number = REGNO(*i); number < MIN(END_REGNO(*i), GENERAL_REGISTERS); number++)
        needs->of[number] = ALL_BITS;
}

/* A carry only travels upwards. */
static uint32_t up_to_highest(uint32_t bits)
{
  return bits ? ALL_BITS >> __builtin_clz(bits) : 0;
}

/* What the BITS of VALUE take from its first operand. */
static uint32_t needed_of_first(const_rtx value, uint32_t bits)
{
  rtx_code code = GET_CODE(value);
  if (code == ZERO_EXTEND || code == SIGN_EXTEND) {
    uint32_t mask = GET_MODE_MASK(GET_MODE(XEXP(value, 0)));
    return (bits & mask) | (code == SIGN_EXTEND && (bits & ~mask) ? mask ^ mask >> 1 : 0);
  }
  bool has_constant = BINARY_P(value) && CONST_INT_P(XEXP(value, 1));
  uint32_t constant = has_constant ? INTVAL(XEXP(value, 1)) : 0;
  bool has_count = has_constant && constant < BITS_PER_WORD;
  switch (code) {
  case AND:
    return has_constant ? bits & constant : bits;
  case IOR:
  case XOR:
  case NOT:
    return bits;
  case PLUS:
  case MINUS:
  case MULT:
  case NEG:
    return up_to_highest(bits);
  case ASHIFT:
    return has_count ? bits >> constant : up_to_highest(bits);
  case LSHIFTRT:
    return has_count ? bits << constant : ALL_BITS;
  case ASHIFTRT:
    return has_count ? bits << constant | (bits > ALL_BITS >> constant ? 1U << 31 : 0) : ALL_BITS;
  default:
    return ALL_BITS;
  }
}

static void need(demand *needs, const_rtx value, uint32_t bits)
{
  rtx_code code = GET_CODE(value);
  if (is_general(value)) {
    needs->of[REGNO(value)] |= bits;
  } else if (GET_MODE(value) != SImode || !(UNARY_P(value) || ARITHMETIC_P(value))) {
    need_whole(needs, value);
  } else {
    uint32_t first = needed_of_first(value, bits);
    need(needs, XEXP(value, 0), first);
    if (BINARY_P(value))
      need(needs, XEXP(value, 1), COMMUTATIVE_ARITH_P(value) || code == MINUS ? first : ALL_BITS);
  }
}

static bool is_always_needed(unsigned number)
{
  return fixed_regs[number] || (frame_pointer_needed && number == HARD_FRAME_POINTER_REGNUM);
}

static uint32_t needed_result(const demand *needs, rtx set)
{
  unsigned number = REGNO(SET_DEST(set));
  return is_always_needed(number) ? ALL_BITS : needs->of[number];
}

/* Whether only its result keeps the instruction alive. */
static bool is_pure(rtx_insn *insn, rtx set)
{
  return !side_effects_p(SET_SRC(set)) && !RTX_FRAME_RELATED_P(insn) && insn_nothrow_p(insn) &&
         (optimize || !contains_mem_rtx_p(SET_SRC(set)));
}

static bool is_insertion(const_rtx pattern)
{
  return GET_CODE(pattern) == PARALLEL && GET_CODE(XVECEXP(pattern, 0, 0)) == SET &&
         GET_CODE(SET_DEST(XVECEXP(pattern, 0, 0))) == ZERO_EXTRACT &&
         is_general(XEXP(SET_DEST(XVECEXP(pattern, 0, 0)), 0));
}

static void step_back(demand *needs, rtx_insn *insn)
{
  rtx pattern = PATTERN(insn);
  if (rtx set = register_set(insn)) {
    uint32_t bits = needed_result(needs, set);
    needs->of[REGNO(SET_DEST(set))] = 0;
    if (bits || !is_pure(insn, set))
      need(needs, SET_SRC(set), bits ? bits : ALL_BITS);
  } else if (GET_CODE(pattern) == SET && MEM_P(SET_DEST(pattern)) && is_general(SET_SRC(pattern))) {
    need_whole(needs, SET_DEST(pattern));
    need(needs, SET_SRC(pattern), GET_MODE_MASK(GET_MODE(SET_DEST(pattern))));
  } else if (is_insertion(pattern)) {
    rtx insertion = XVECEXP(pattern, 0, 0);
    need(needs, SET_SRC(insertion), (HOST_WIDE_INT_1U << INTVAL(XEXP(SET_DEST(insertion), 1))) - 1);
  } else {
    df_ref ref;
    FOR_EACH_INSN_DEF (ref, insn)
      if (DF_REF_REGNO(ref) < GENERAL_REGISTERS &&
          !DF_REF_FLAGS_IS_SET(ref, DF_REF_PARTIAL | DF_REF_CONDITIONAL))
        needs->of[DF_REF_REGNO(ref)] = 0;
    FOR_EACH_INSN_USE (ref, insn)
      if (DF_REF_REGNO(ref) < GENERAL_REGISTERS)
        needs->of[DF_REF_REGNO(ref)] = ALL_BITS;
  }
}

static void analyse(function *fun, vec<demand> &ends)
{
  auto_vec<basic_block> pending;
  auto_bitmap is_pending;
  auto visit_later = [&](basic_block block) {
    if (bitmap_set_bit(is_pending, block->index))
      pending.safe_push(block);
  };
  basic_block block;
  FOR_ALL_BB_FN (block, fun)
    visit_later(block);
  uint32_t results = general_part(df->exit_block_uses);
  for (unsigned i = 0; i < GENERAL_REGISTERS; i++)
    ends[EXIT_BLOCK].of[i] = results >> i & 1 ? ALL_BITS : 0;

  while (!pending.is_empty()) {
    block = pending.pop();
    bitmap_clear_bit(is_pending, block->index);
    demand needs = ends[block->index];
    rtx_insn *insn;
    if (block->index >= NUM_FIXED_BLOCKS)
      FOR_BB_INSNS_REVERSE (block, insn)
        if (NONDEBUG_INSN_P(insn))
          step_back(&needs, insn);
    edge in;
    edge_iterator e;
    FOR_EACH_EDGE (in, e, block->preds) {
      uint32_t added = 0, *before = ends[in->src->index].of;
      for (unsigned i = 0; i < GENERAL_REGISTERS; i++) {
        added |= needs.of[i] & ~before[i];
        before[i] |= needs.of[i];
      }
      if (added)
        visit_later(in->src);
    }
  }
}

static rtx shorter_constant(uint32_t value, uint32_t bits)
{
  uint32_t kept = value & bits, filled = value | ~bits;
  uint32_t best = value;
  for (uint32_t other : {kept, filled, (uint32_t)(int16_t)value, (uint32_t)(int8_t)value})
    if (!((other ^ value) & bits) && constant_length(other) < constant_length(best))
      best = other;
  return best == value ? NULL_RTX : gen_int_mode(best, SImode);
}

static rtx shorter_mask(rtx target, rtx operand, uint32_t mask, uint32_t bits)
{
  if (!(bits & ~mask))
    return operand;
  for (machine_mode mode : {E_QImode, E_HImode})
    if (REGNO(target) == REGNO(operand) && !((mask ^ GET_MODE_MASK(mode)) & bits))
      return gen_rtx_ZERO_EXTEND(SImode, gen_rtx_REG(mode, REGNO(operand)));
  return NULL_RTX;
}

/* Something shorter than SOURCE that has the same BITS, and needs no more of any register. */
static rtx shorter_source(rtx target, rtx source, uint32_t bits)
{
  rtx_code code = GET_CODE(source);
  if (code == CONST_INT)
    return shorter_constant(INTVAL(source), bits);
  if (code == AND && is_general(XEXP(source, 0)) && CONST_INT_P(XEXP(source, 1)))
    return shorter_mask(target, XEXP(source, 0), INTVAL(XEXP(source, 1)), bits);
  if ((code != ZERO_EXTEND && code != SIGN_EXTEND) ||
      (bits & ~GET_MODE_MASK(GET_MODE(XEXP(source, 0)))))
    return NULL_RTX;
  if (is_general(XEXP(source, 0)))
    return word_register(REGNO(XEXP(source, 0)));
  /* sld.b and sld.h reach eight times as far as their unsigned forms. */
  return code == ZERO_EXTEND ? gen_rtx_SIGN_EXTEND(SImode, XEXP(source, 0)) : NULL_RTX;
}

/* True if INSN has changed. One that has become idle is left as a copy of a register to itself. */
static bool shorten(rtx_insn *insn, const demand *needs)
{
  rtx set = register_set(insn);
  if (!set || GET_MODE(SET_DEST(set)) != SImode)
    return false;
  uint32_t bits = needed_result(needs, set);
  rtx shorter = !bits && is_pure(insn, set) ? SET_DEST(set)
                : bits                      ? shorter_source(SET_DEST(set), SET_SRC(set), bits)
                                            : NULL_RTX;
  return shorter && replace_source(insn, shorter);
}

static bool shows(const demand *wrong, const_rtx location)
{
  subrtx_iterator::array_type array;
  FOR_EACH_SUBRTX (i, array, location, NONCONST)
    if (*i && REG_P(*i))
      for (unsigned number = REGNO(*i); number < MIN(END_REGNO(*i), GENERAL_REGISTERS); number++)
        if (wrong->of[number] & GET_MODE_MASK(GET_MODE(*i)))
          return true;
  return false;
}

/* UNNEEDED has, by instruction, the bits of its result that nothing reads. Those may be wrong if
   it has CHANGED, or if it reads a register with wrong bits. */
static void follow_wrong_bits(demand *wrong, rtx_insn *insn, const vec<uint32_t> &unneeded,
                              bitmap changed)
{
  if (DEBUG_BIND_INSN_P(insn) && shows(wrong, INSN_VAR_LOCATION_LOC(insn))) {
    INSN_VAR_LOCATION_LOC(insn) = gen_rtx_UNKNOWN_VAR_LOC();
    df_insn_rescan_debug_internal(insn);
  }
  if (!NONDEBUG_INSN_P(insn))
    return;
  bool may_be_wrong = bitmap_bit_p(changed, INSN_UID(insn));
  df_ref use;
  FOR_EACH_INSN_USE (use, insn)
    may_be_wrong |= DF_REF_REGNO(use) < GENERAL_REGISTERS && wrong->of[DF_REF_REGNO(use)];
  for (uint32_t written = written_registers(insn); written; written &= written - 1)
    wrong->of[ctz_hwi(written)] = may_be_wrong ? unneeded[INSN_UID(insn)] : 0;
}

static void correct_debug_info(function *fun, const vec<uint32_t> &unneeded, bitmap changed)
{
  auto_vec<demand> starts;
  starts.safe_grow_cleared(last_basic_block_for_fn(fun));
  for (bool again = true; again;) {
    again = false;
    basic_block block;
    FOR_EACH_BB_FN (block, fun) {
      demand wrong = starts[block->index];
      rtx_insn *insn;
      FOR_BB_INSNS (block, insn)
        follow_wrong_bits(&wrong, insn, unneeded, changed);
      edge out;
      edge_iterator e;
      FOR_EACH_EDGE (out, e, block->succs)
        for (unsigned i = 0; i < GENERAL_REGISTERS; i++) {
          again |= (wrong.of[i] & ~starts[out->dest->index].of[i]) != 0;
          starts[out->dest->index].of[i] |= wrong.of[i];
        }
    }
  }
}

static uint32_t unneeded_bits(rtx_insn *insn, const demand *needs)
{
  if (rtx set = register_set(insn))
    return ~needed_result(needs, set);
  rtx pattern = PATTERN(insn);
  return is_insertion(pattern) ? ~needs->of[REGNO(XEXP(SET_DEST(XVECEXP(pattern, 0, 0)), 0))] : 0;
}

unsigned spare_unused_bits(function *fun)
{
  auto_vec<demand> ends;
  ends.safe_grow_cleared(last_basic_block_for_fn(fun));
  analyse(fun, ends);

  auto_vec<uint32_t> unneeded;
  unneeded.safe_grow_cleared(get_max_uid());
  auto_bitmap changed;
  basic_block block;
  rtx_insn *insn, *next;
  FOR_EACH_BB_FN (block, fun)
    FOR_BB_INSNS_REVERSE (block, insn)
      if (NONDEBUG_INSN_P(insn)) {
        unneeded[INSN_UID(insn)] = unneeded_bits(insn, &ends[block->index]);
        if (shorten(insn, &ends[block->index]))
          bitmap_set_bit(changed, INSN_UID(insn));
        step_back(&ends[block->index], insn);
      }
  if (bitmap_empty_p(changed))
    return 0;
  if (MAY_HAVE_DEBUG_BIND_INSNS)
    correct_debug_info(fun, unneeded, changed);
  for (insn = get_insns(); insn; insn = next) {
    next = NEXT_INSN(insn);
    if (NONDEBUG_INSN_P(insn))
      remove_reg_equal_equiv_notes(insn);
    if (register_set(insn) && set_noop_p(register_set(insn)))
      delete_insn(insn);
  }
  return 0;
}

#endif
