/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Each rule starts from a cmp:

       andi 6, r10, r10; cmp 0, r10             =>      andi 6, r10, r10
       andi 4, r10, r10; cmp 0, r10; bz         =>      shr 3, r10; bnc
       ld.b 0[r6], r10; andi 4, ...; cmp 0      =>      tst1 2, 0[r6]
       movea 99, r0, r11; cmp r11, r10          =>      addi -99, r10, r11 */
#include "compact/comparisons.h"

#include "compact/machine-insn.h"

#if CCRH_RH850

struct comparison {
  rtx_insn *insn;
  rtx left, right;
  auto_vec<rtx *, 4> conditions; /* all that read its flags */
};

static rtx flags()
{
  return gen_rtx_REG(CCmode, CC_REGNUM);
}

static bool changes_flags(rtx_insn *insn)
{
  access_insn found;
  /* The back end says so of ld.bu and ld.hu too. */
  return reg_set_p(flags(), insn) && !(read_access(insn, &found) && found.operand);
}

static rtx *condition_of(rtx_insn *insn)
{
  rtx set = GET_CODE(PATTERN(insn)) == SET ? PATTERN(insn) : NULL_RTX;
  if (!set)
    return NULL;
  rtx *condition = GET_CODE(SET_SRC(set)) == IF_THEN_ELSE ? &XEXP(SET_SRC(set), 0) : &SET_SRC(set);
  return COMPARISON_P(*condition) && rtx_equal_p(XEXP(*condition, 0), flags()) ? condition : NULL;
}

static bool read_comparison(rtx_insn *insn, comparison *found)
{
  rtx set = NONJUMP_INSN_P(insn) ? PATTERN(insn) : pc_rtx;
  if (GET_CODE(set) != SET || !rtx_equal_p(SET_DEST(set), flags()) ||
      GET_CODE(SET_SRC(set)) != COMPARE || !is_general(XEXP(SET_SRC(set), 0)))
    return false;
  found->insn = insn;
  found->left = XEXP(SET_SRC(set), 0);
  found->right = XEXP(SET_SRC(set), 1);
  for (rtx_insn *next = insn; (next = next_in_block(next));) {
    if (reg_referenced_p(flags(), PATTERN(next))) {
      if (!condition_of(next))
        return false;
      found->conditions.safe_push(condition_of(next));
    }
    if (reg_set_p(flags(), next))
      return true;
  }
  return !bitmap_bit_p(DF_LR_OUT(BLOCK_FOR_INSN(insn)), CC_REGNUM);
}

template <typename test> static bool all_conditions(const comparison *compared, test holds)
{
  for (unsigned i = 0; i < compared->conditions.length(); i++)
    if (!holds(GET_CODE(*compared->conditions[i])))
      return false;
  return true;
}

template <typename change> static void change_conditions(comparison *compared, change changed)
{
  for (unsigned i = 0; i < compared->conditions.length(); i++) {
    rtx *condition = compared->conditions[i];
    *condition = shallow_copy_rtx(*condition);
    PUT_CODE(*condition, changed(GET_CODE(*condition)));
  }
}

static bool is_equality(rtx_code code)
{
  return code == EQ || code == NE;
}

static bool ignores_carry(rtx_code code)
{
  return unsigned_condition(code) != code || is_equality(code);
}

static rtx with_spoilt_flags(rtx target, rtx source)
{
  return gen_rtx_PARALLEL(
      VOIDmode, gen_rtvec(2, gen_rtx_SET(target, source), gen_hard_reg_clobber(CCmode, CC_REGNUM)));
}

/* Adding -K gives the flags of subtracting K, but for a carry that is the other way round. */
static void add_instead(comparison *compared)
{
  rtx_insn *load = REG_P(compared->right) && REGNO(compared->right) != REGNO(compared->left)
                       ? private_source(compared->insn, compared->right)
                       : NULL;
  if (!load || !CONST_INT_P(SET_SRC(register_set(load))))
    return;
  HOST_WIDE_INT value = INTVAL(SET_SRC(register_set(load)));
  bool is_inclusive = all_conditions(compared, [](rtx_code c) { return c == GTU || c == LEU; });
  if (!is_inclusive && !all_conditions(compared, [](rtx_code c) { return c != GTU && c != LEU; }))
    return;
  value += is_inclusive;
  if (value == 0 || !IN_RANGE(-value, INT16_MIN, INT16_MAX))
    return;
  rtx sum = gen_rtx_PLUS(SImode, compared->left, GEN_INT(-value));
  if (!validate_change(compared->insn, &PATTERN(compared->insn),
                       with_spoilt_flags(compared->right, sum), false))
    return;
  change_conditions(compared, [](rtx_code code) {
    return code == LTU || code == LEU ? GEU : code == GEU || code == GTU ? LTU : code;
  });
  remove_source(load, compared->insn);
}

/* The instruction that computed the left side, if the flags are still its own. */
static rtx_insn *flag_source(const comparison *compared)
{
  for (rtx_insn *insn = compared->insn; (insn = previous_in_block(insn));) {
    rtx set = register_set(insn);
    if (reg_set_p(compared->left, insn))
      return set && GET_MODE(SET_DEST(set)) == SImode && changes_flags(insn) ? insn : NULL;
    access_insn found;
    if (changes_flags(insn) || !(set || read_access(insn, &found)))
      return NULL;
  }
  return NULL;
}

static bool gives_flags_for(rtx set, const comparison *compared)
{
  switch (GET_CODE(SET_SRC(set))) {
  case ZERO_EXTEND:
  case AND:
  case IOR:
  case XOR:
  case NOT:
  case ASHIFT:
  case LSHIFTRT:
  case ASHIFTRT:
    return all_conditions(compared, ignores_carry);
  case PLUS: /* these may overflow */
  case MINUS:
  case NEG:
    return all_conditions(compared, is_equality);
  default:
    return false;
  }
}

static bool is_byte_load(rtx_insn *insn, access_insn *found)
{
  return read_access(insn, found) && found->access.operation < CCRH_STORE &&
         found->access.size == 1;
}

/* The access stays where it was, so nothing may stand between it and the mask. */
static bool test_in_memory(rtx_insn *mask, rtx value, unsigned bit)
{
  rtx_insn *load = private_source(mask, value);
  access_insn found;
  if (!load || load != previous_in_block(mask) || bit >= BITS_PER_UNIT ||
      !is_byte_load(load, &found) || GET_CODE(XEXP(*found.memory, 0)) == LO_SUM)
    return false;
  rtx field = gen_rtx_ZERO_EXTRACT(SImode, *found.memory, const1_rtx, GEN_INT(bit));
  rtx test =
      gen_rtx_SET(gen_rtx_REG(CCZmode, CC_REGNUM), gen_rtx_COMPARE(CCZmode, field, const0_rtx));
  volatile_accesses_allowed allowed;
  if (!validate_change(mask, &PATTERN(mask), test, false))
    return false;
  remove_source(load, mask);
  return true;
}

/* SOURCE sets the flags for COMPARED, and nothing else reads its result. */
static void test_one_bit(rtx_insn *source, comparison *compared)
{
  rtx masked = SET_SRC(register_set(source));
  if (GET_CODE(masked) != AND || !all_conditions(compared, is_equality))
    return;
  rtx value = XEXP(masked, 0), mask = XEXP(masked, 1);
  rtx_insn *load = rtx_equal_p(value, mask) ? NULL : private_source(source, mask);
  if (load)
    mask = SET_SRC(register_set(load));
  int bit = CONST_INT_P(mask) ? exact_log2((uint32_t)INTVAL(mask)) : -1;
  if (bit < 0 || bit == BITS_PER_WORD - 1 || !dies_in(source, value))
    return;
  if (!test_in_memory(source, value, bit)) {
    rtx shift = gen_rtx_LSHIFTRT(SImode, value, GEN_INT(bit + 1));
    if (!validate_change(source, &PATTERN(source), with_spoilt_flags(value, shift), false))
      return;
    change_conditions(compared, [](rtx_code code) { return code == NE ? LTU : GEU; });
  }
  forget_in_debug_info(compared->left, source, compared->insn);
  if (load)
    remove_source(load, source);
}

static void drop_test(comparison *compared)
{
  rtx_insn *source = flag_source(compared);
  if (!source || !gives_flags_for(register_set(source), compared))
    return;
  /* zxb and zxh leave the flags alone. */
  rtx value = SET_SRC(register_set(source));
  if (GET_CODE(value) == ZERO_EXTEND &&
      !replace_source(source, gen_rtx_AND(SImode, word_register(REGNO(XEXP(value, 0))),
                                          GEN_INT(GET_MODE_MASK(GET_MODE(XEXP(value, 0)))))))
    return;
  if (private_source(compared->insn, compared->left) == source)
    test_one_bit(source, compared);
  delete_insn(compared->insn);
}

unsigned shorten_comparisons(function *)
{
  find_deaths();
  for (rtx_insn *insn = get_insns(), *next; insn; insn = next) {
    next = NEXT_INSN(insn);
    comparison compared;
    if (read_comparison(insn, &compared))
      (compared.right == const0_rtx ? drop_test : add_instead)(&compared);
  }
  return 0;
}

#endif
