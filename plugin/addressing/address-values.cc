/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A small propagation over the whole function, blind to control flow: a register has a value if
   every instruction that sets it gives the same number, or symbol and offset. It repeats until
   nothing changes, since one register may be set from another. */
#include "addressing/address-values.h"

#if CCRH_RH850

/* By register number: null until a value is seen, and VARYING after a second one. */
static vec<rtx> values;
#define VARYING pc_rtx

static bool is_fixed(rtx expression)
{
  rtx symbol, offset;
  split_const(expression, &symbol, &offset);
  return GET_CODE(symbol) == SYMBOL_REF || CONST_INT_P(expression);
}

static rtx evaluate(rtx expression)
{
  if (is_fixed(expression))
    return expression;
  if (REG_P(expression) && !HARD_REGISTER_P(expression) && REGNO(expression) < values.length())
    return values[REGNO(expression)];
  if (GET_CODE(expression) != PLUS || !CONST_INT_P(XEXP(expression, 1)))
    return VARYING;
  rtx base = evaluate(XEXP(expression, 0));
  return base && base != VARYING ? plus_constant(Pmode, base, INTVAL(XEXP(expression, 1))) : base;
}

struct store_walk {
  rtx_insn *insn;
  bool changed;
};

static rtx stored_value(rtx_insn *insn, rtx target, const_rtx store)
{
  if (store != single_set(insn) || SET_DEST(store) != target || GET_MODE(target) != Pmode)
    return VARYING;
  rtx note = find_reg_equal_equiv_note(insn);
  return evaluate(note && is_fixed(XEXP(note, 0)) ? XEXP(note, 0) : SET_SRC(store));
}

static void record_store(rtx target, const_rtx store, void *data)
{
  store_walk *walk = (store_walk *)data;
  if (!REG_P(target) || HARD_REGISTER_P(target))
    return;
  rtx *known = &values[REGNO(target)];
  rtx value = *known == VARYING ? NULL_RTX : stored_value(walk->insn, target, store);
  if (value && !(*known && rtx_equal_p(*known, value))) {
    *known = *known ? VARYING : value;
    walk->changed = true;
  }
}

void find_address_values()
{
  values.truncate(0);
  values.safe_grow_cleared(max_reg_num());
  for (store_walk walk = {NULL, true}; walk.changed;) {
    walk.changed = false;
    for (walk.insn = get_insns(); walk.insn; walk.insn = NEXT_INSN(walk.insn))
      if (NONDEBUG_INSN_P(walk.insn))
        note_pattern_stores(PATTERN(walk.insn), record_store, &walk);
  }
}

rtx address_value(rtx expression)
{
  rtx value = evaluate(expression);
  return value == VARYING ? NULL_RTX : value;
}

#endif
