/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "functions/changed-registers.h"

#include "rh850/access-insn.h"
#include "rh850/asm-statements.h"

#if CCRH_RH850

/* By DECL_UID, for the functions that have been compiled so far. */
typedef hash_map<int_hash<int, -1, -2>, uint32_t> register_sets;
static register_sets *finished;

static void note_change(rtx target, const_rtx, void *changed)
{
  target = without_subreg(target);
  if (!REG_P(target))
    return;
  for (unsigned number = REGNO(target); number < END_REGNO(target) && number < 32; number++)
    *(uint32_t *)changed |= 1U << number;
}

/* A program that reserves r2 may change it in a handler, and means that to last. */
static uint32_t changed_by_calls()
{
  enum { RESERVABLE_REGNUM = 2 };
  bool is_reserved = ccrh_opts.own_abi && fixed_regs[RESERVABLE_REGNUM];
  return CCRH_CALLER_SAVED & ~((uint32_t)is_reserved << RESERVABLE_REGNUM);
}

static uint32_t changed_by(rtx_insn *call)
{
  rtx address = XEXP(XEXP(get_call_rtx_from(call), 0), 0);
  tree callee = GET_CODE(address) == SYMBOL_REF ? SYMBOL_REF_DECL(address) : NULL_TREE;
  uint32_t *known = callee && finished ? finished->get(DECL_UID(callee)) : NULL;
  return known && decl_binds_to_current_def_p(callee) ? *known : changed_by_calls();
}

uint32_t changed_registers()
{
  uint32_t changed = 0;
  for (rtx_insn *insn = get_insns(); insn; insn = NEXT_INSN(insn)) {
    if (CALL_P(insn))
      changed |= changed_by(insn);
    if (!NONDEBUG_INSN_P(insn))
      continue;
    note_pattern_stores(PATTERN(insn), note_change, &changed);
    /* Assembly uses r1 without saying so. */
    if (GET_CODE(PATTERN(insn)) == ASM_INPUT || asm_noperands(PATTERN(insn)) >= 0)
      changed |= 1U << SCRATCH_REGNUM;
  }
  return changed;
}

/* The user's assembly may change whatever a call may, without saying so. */
unsigned record_changed_registers(function *fun)
{
  if (!finished)
    finished = new register_sets;
  if (!has_users_assembly() && !lookup_attribute("noipa", DECL_ATTRIBUTES(fun->decl)))
    finished->put(DECL_UID(fun->decl), changed_registers());
  return 0;
}

#endif
