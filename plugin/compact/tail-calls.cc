/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Such a function has a frame only to keep lp:

       prepare {lp}, 0
       jarl _f, lp              =>      jr _f
       dispose 0, {lp}, [lp]

   Where the frame has to stay, "dispose" and "jr" would be no shorter than "jarl" and "dispose". */
#include "compact/tail-calls.h"

#include "addressing/relative-calls.h"
#include "compact/compact.h"
#include "compact/frames.h"
#include "compact/machine-insn.h"
#include "functions/block-interrupt.h"
#include "functions/handler-frame.h"

#if CCRH_RH850

static bool is_idle(rtx_insn *insn)
{
  return GET_CODE(PATTERN(insn)) == USE || GET_CODE(PATTERN(insn)) == CLOBBER || simplejump_p(insn);
}

static bool only_returns_after(rtx_insn *call)
{
  basic_block block = BLOCK_FOR_INSN(call);
  rtx_insn *insn = call;
  /* The count ends a walk round an empty loop. */
  for (int blocks = n_basic_blocks_for_fn(cfun); blocks--;) {
    while ((insn = next_in_block(insn)))
      if (!is_idle(insn))
        return returnjump_p(insn);
    if (!single_succ_p(block))
      return false;
    block = single_succ(block);
    insn = BB_HEAD(block);
  }
  return false;
}

/* Assembly may rely on the frame without saying so. */
static bool needs_frame(rtx_insn *insn)
{
  if (!CALL_P(insn))
    return GET_CODE(PATTERN(insn)) == ASM_INPUT || asm_noperands(PATTERN(insn)) >= 0 ||
           reg_overlap_mentioned_p(stack_pointer_rtx, PATTERN(insn)) ||
           reg_overlap_mentioned_p(word_register(CCRH_LP), PATTERN(insn));
  return !only_returns_after(insn) ||
         reg_overlap_mentioned_p(word_register(CCRH_LP), *callee_of(insn));
}

static void end_with_jump(rtx_insn *call)
{
  basic_block block = BLOCK_FOR_INSN(call);
  if (call != BB_END(block))
    split_block(block, call);
  remove_edge(single_succ_edge(block));
  make_single_succ_edge(block, EXIT_BLOCK_PTR_FOR_FN(cfun), EDGE_SIBCALL | EDGE_ABNORMAL);
  SIBLING_CALL_P(call) = true;
  emit_barrier_after(call);
}

unsigned find_tail_calls(function *)
{
  prepared_frame frame;
  rtx_insn *prepare = find_prepare(&frame);
  if (!prepare || frame.saved != 1U << CCRH_LP || frame.locals)
    return 0;
  auto_vec<rtx_insn *> calls;
  for (rtx_insn *insn = get_insns(); insn; insn = NEXT_INSN(insn)) {
    if (NONDEBUG_INSN_P(insn) && insn != prepare && !returnjump_p(insn) && needs_frame(insn))
      return 0;
    if (CALL_P(insn))
      calls.safe_push(insn);
  }
  change_frame(prepare, {0, 0});
  for (unsigned i = 0; i < calls.length(); i++)
    end_with_jump(calls[i]);
  delete_unreachable_blocks();
  return 0;
}

bool may_have_tail_calls(function *fun)
{
  return flag_optimize_sibling_calls && may_rework_registers(fun) && !TARGET_LONG_CALLS &&
         !is_handler(fun) && !blocks_interrupts(fun);
}

unsigned emit_tail_calls(function *)
{
  for (rtx_insn *insn = get_insns(), *next; insn; insn = next) {
    next = NEXT_INSN(insn);
    if (!CALL_P(insn) || !SIBLING_CALL_P(insn))
      continue;
    rtx callee = *callee_of(insn);
    emit_insn_before_setloc(
        assembly_pattern(REG_P(callee) ? "jmp [%0]" : "jr %0", NULL_RTX, callee), insn,
        INSN_LOCATION(insn));
    remove_insn(insn);
  }
  return 0;
}

#endif
