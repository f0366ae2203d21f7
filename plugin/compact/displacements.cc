/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Each rule starts from an instruction whose result is only the base of accesses in its block:

       add 8, r10; ld.w 0[r10]                  =>      ld.w 8[r10]
       mov 0xffe30240, r10; ld.w 0[r10]         =>      ld.w -0x1cfdc0[r0]
       mov 0xfebd0240, r10; ld.w 0[r10]         =>      movhi 0xfebd, r0, r10; ld.w 0x240[r10]
       mov _a, r11; add r11, r10; ld.w 0[r10]   =>      movhi hi(_a), r10, r10; ld.w lo(_a)[r10] */
#include "compact/displacements.h"

#include "addressing/placed-address.h"
#include "compact/machine-insn.h"

#if CCRH_RH850

struct base_user {
  rtx_insn *insn;
  access_insn found;
  int offset;
};

struct base {
  rtx_insn *insn;
  rtx reg, source;
  auto_vec<base_user, 4> users;
};

static bool read_user(rtx_insn *insn, rtx reg, base_user *user)
{
  rtx *base;
  user->insn = insn;
  return read_access(insn, &user->found) && read_base(&user->found, &base, &user->offset) &&
         REGNO(*base) == REGNO(reg) &&
         !(user->found.access.operation == CCRH_STORE &&
           reg_overlap_mentioned_p(reg, user->found.operand));
}

static bool read_base_and_users(rtx_insn *insn, base *found)
{
  rtx set = register_set(insn);
  if (!set || fixed_regs[REGNO(SET_DEST(set))] || RTX_FRAME_RELATED_P(insn) ||
      !(CONST_INT_P(SET_SRC(set)) || GET_CODE(SET_SRC(set)) == PLUS))
    return false;
  found->insn = insn;
  found->reg = SET_DEST(set);
  found->source = SET_SRC(set);
  while ((insn = next_in_block(insn)) && !CALL_P(insn)) {
    if (reg_referenced_p(found->reg, PATTERN(insn))) {
      base_user user;
      if (!read_user(insn, found->reg, &user))
        return false;
      found->users.safe_push(user);
    }
    if (dies_in(insn, found->reg))
      return !found->users.is_empty() && found->users.last().insn == insn;
  }
  return false;
}

/* Adds CHANGE to each offset, and counts it from ORIGIN. It is all of them or none. */
static bool move_offsets(base *found, rtx origin, uint32_t change)
{
  for (unsigned i = 0; i < found->users.length(); i++) {
    const base_user *user = &found->users[i];
    int offset = user->offset + change;
    if (!IN_RANGE(offset, INT16_MIN, INT16_MAX - 2 * UNITS_PER_WORD) ||
        offset % user->found.access.size)
      return false;
  }
  for (unsigned i = 0; i < found->users.length(); i++) {
    const base_user *user = &found->users[i];
    bool is_changed = change_access_address(
        user->insn, &user->found, plus_constant(Pmode, origin, (int)(user->offset + change)));
    gcc_assert(is_changed);
  }
  forget_in_debug_info(found->reg, found->insn, found->users.last().insn);
  return true;
}

/* REG now lives as far as the last user. */
static void move_death(rtx reg, base *found)
{
  for (rtx_insn *insn = found->insn; insn != found->users.last().insn; insn = next_in_block(insn))
    if (rtx note = find_regno_note(insn, REG_DEAD, REGNO(reg))) {
      remove_note(insn, note);
      if (REG_NREGS(XEXP(note, 0)) == 1)
        add_reg_note(found->users.last().insn, REG_DEAD, reg);
    }
}

static void absorb_number(base *found)
{
  rtx origin = XEXP(found->source, 0);
  bool is_own = REGNO(origin) == REGNO(found->reg);
  if ((!is_own && reg_set_between_p(origin, found->insn, found->users.last().insn)) ||
      !move_offsets(found, origin, INTVAL(XEXP(found->source, 1))))
    return;
  if (!is_own)
    move_death(origin, found);
  delete_insn(found->insn);
}

/* The back end knows neither this form nor movhi from another register than r0. */
static bool use_23_bits(base *found, rtx origin, uint32_t change)
{
  const base_user *user = &found->users[0];
  int offset = user->offset + change;
  if (found->users.length() > 1 || !user->found.operand || offset % user->found.access.size ||
      !IN_RANGE(offset, ccrh_forms[CCRH_FORM_23].lowest, ccrh_forms[CCRH_FORM_23].highest))
    return false;
  rtx data = user->found.operand;
  bool is_load = user->found.access.operation != CCRH_STORE;
  const char *name = REG_P(data) ? "%0" : "r0";
  const char *place = for_this_pass(xasprintf("lo23(%d)[%s]", offset,
                                              !origin       ? "r0"
                                              : REG_P(data) ? "%1"
                                                            : "%0"));
  /* The empty statement makes GCC allow for 8 bytes. */
  const char *text =
      for_this_pass(xasprintf("%s %s,%s ;", ccrh_mnemonic(user->found.access, CCRH_FORM_23),
                              is_load ? place : name, is_load ? name : place));
  replace_pattern(user->insn, is_load       ? assembly_pattern(text, data, origin)
                              : REG_P(data) ? assembly_pattern(text, NULL_RTX, data, origin)
                                            : assembly_pattern(text, NULL_RTX, origin));
  remove_source(found->insn, user->insn);
  return true;
}

/* The low half must be the same for all, since it decides the high one. */
static rtx use_low_half(base *found, rtx symbol)
{
  placed_address address;
  rtx sum = plus_constant(Pmode, symbol, found->users[0].offset);
  if (!classify_address(sum, &address) || !address.attribute || address.moves ||
      address.attribute->bits <= 16)
    return NULL_RTX;
  for (unsigned i = 0; i < found->users.length(); i++)
    if (found->users[i].offset != found->users[0].offset ||
        !ccrh_can_encode(found->users[i].found.access, known_alignment(&address)))
      return NULL_RTX;
  for (unsigned i = 0; i < found->users.length(); i++) {
    const base_user *user = &found->users[i];
    /* Or else the debug information would take the symbol for the whole address. */
    *user->found.memory = copy_rtx(*user->found.memory);
    MEM_VOLATILE_P(*user->found.memory) = true;
    bool is_changed = change_access_address(user->insn, &user->found,
                                            gen_rtx_LO_SUM(Pmode, found->reg, copy_rtx(sum)));
    gcc_assert(is_changed);
  }
  forget_in_debug_info(found->reg, found->insn, found->users.last().insn);
  return sum;
}

/* The base is the sum of INDEX and of the constant that LOAD makes for it alone. */
static void absorb_constant(base *found, rtx index, rtx_insn *load)
{
  rtx constant = SET_SRC(register_set(load)), added = NULL_RTX;
  if (CONST_INT_P(constant)) {
    uint32_t value = INTVAL(constant), high = high_half(value + found->users[0].offset);
    bool is_index_kept = REGNO(index) == REGNO(found->reg) ||
                         !reg_set_between_p(index, found->insn, found->users[0].insn);
    rtx_insn *before = PREV_INSN(found->insn);
    if (found->users.length() == 1 && is_index_kept) {
      move_death(index, found);
      if (use_23_bits(found, index, value))
        return remove_source(load, NEXT_INSN(before));
    }
    if (move_offsets(found, found->reg, value - high))
      added = gen_int_mode(high, SImode);
  } else if (GET_CODE(constant) == SYMBOL_REF || GET_CODE(constant) == CONST) {
    added = use_low_half(found, constant);
  }
  if (!added)
    return;
  replace_pattern(found->insn, assembly_pattern(CONST_INT_P(added) ? "movhi hi0(%2),%1,%0"
                                                                   : "movhi hi(%2),%1,%0",
                                                found->reg, index, added));
  remove_source(load, found->insn);
}

static void absorb_sum(base *found)
{
  rtx left = XEXP(found->source, 0), right = XEXP(found->source, 1);
  if (!is_general(left))
    return;
  if (CONST_INT_P(right))
    return absorb_number(found);
  if (!is_general(right) || REGNO(left) == REGNO(right))
    return;
  for (int turn = 0; turn < 2; turn++, std::swap(left, right)) {
    rtx_insn *load = private_source(found->insn, right);
    if (load && CONSTANT_P(SET_SRC(register_set(load))))
      return absorb_constant(found, left, load);
  }
}

static void absorb(base *found)
{
  if (!CONST_INT_P(found->source))
    absorb_sum(found);
  else if (found->users.length() == 1 && move_offsets(found, const0_rtx, INTVAL(found->source)))
    delete_insn(found->insn);
  else
    use_23_bits(found, NULL_RTX, INTVAL(found->source));
}

static void shorten(base *found)
{
  if (!CONST_INT_P(found->source))
    return;
  uint32_t value = INTVAL(found->source), high = high_half(value + found->users[0].offset);
  if (move_offsets(found, const0_rtx, value))
    delete_insn(found->insn);
  else if (constant_length(high) < constant_length(value) &&
           move_offsets(found, found->reg, value - high))
    replace_source(found->insn, gen_int_mode(high, SImode));
}

/* Backwards, so that a chain of sums folds up. */
static unsigned for_each_base(function *fun, void (*improve)(base *))
{
  volatile_accesses_allowed allowed;
  find_deaths();
  basic_block block;
  FOR_EACH_BB_FN (block, fun)
    for (rtx_insn *insn = BB_END(block); insn != BB_HEAD(block);) {
      base found;
      if (read_base_and_users(insn, &found))
        improve(&found);
      /* An instruction that has been deleted still names its old neighbour. */
      do
        insn = PREV_INSN(insn);
      while (insn->deleted());
    }
  return 0;
}

unsigned absorb_offsets(function *fun)
{
  return for_each_base(fun, absorb);
}

unsigned shorten_bases(function *fun)
{
  return for_each_base(fun, shorten);
}

#endif
