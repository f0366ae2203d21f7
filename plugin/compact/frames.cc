/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The layout is the back end's. But it takes the local variables' room with a second instruction,
   and saves a single register with a store:

       add -12, sp                      prepare {lp}, 2
       st.w lp, 8[sp]           =>      ...
       ...                              dispose 2, {lp}, [lp] */
#include "compact/frames.h"

#include "compact/compact.h"
#include "compact/machine-insn.h"
#include "functions/block-interrupt.h"
#include "functions/function-edges.h"
#include "functions/handler-frame.h"
#include "rh850/asm-statements.h"
#include "rh850/stack-usage.h"
#include "rh850/unwind.h"

#if CCRH_RH850

/* For all that the two instructions move, in the back end's patterns. */
enum { MOST_PREPARED_BYTES = 128 };

static rtx_insn *(*previous_prologue)(), *(*previous_epilogue)();

/* The room above the saved registers, for arguments that came in registers. */
static int argument_bytes;
static bool is_own_frame;

static int size_of(prepared_frame frame)
{
  return popcount_hwi(frame.saved) * UNITS_PER_WORD + frame.locals;
}

bool can_prepare(prepared_frame frame)
{
  return frame.saved && ctz_hwi(frame.saved) >= CCRH_FIRST_CALLEE_SAVED &&
         frame.locals % UNITS_PER_WORD == 0 && size_of(frame) <= MOST_PREPARED_BYTES;
}

static rtx stack_plus(int bytes)
{
  return gen_rtx_PLUS(Pmode, stack_pointer_rtx, GEN_INT(bytes));
}

static rtx prepare_pattern(prepared_frame frame)
{
  rtvec parts = rtvec_alloc(1 + popcount_hwi(frame.saved));
  RTVEC_ELT(parts, 0) = gen_rtx_SET(stack_pointer_rtx, stack_plus(-size_of(frame)));
  int count = 1;
  for (uint32_t rest = frame.saved; rest; rest &= rest - 1, count++)
    RTVEC_ELT(parts, count) = gen_rtx_SET(gen_rtx_MEM(SImode, stack_plus(-count * UNITS_PER_WORD)),
                                          word_register(ctz_hwi(rest)));
  while (count--)
    RTX_FRAME_RELATED_P(RTVEC_ELT(parts, count)) = true;
  return gen_rtx_PARALLEL(VOIDmode, parts);
}

static rtx dispose_pattern(prepared_frame frame)
{
  rtvec parts = rtvec_alloc(2 + popcount_hwi(frame.saved));
  RTVEC_ELT(parts, 0) = ret_rtx;
  RTVEC_ELT(parts, 1) = gen_rtx_SET(stack_pointer_rtx, stack_plus(size_of(frame)));
  int count = 1;
  for (uint32_t rest = frame.saved; rest; rest &= rest - 1, count++)
    RTVEC_ELT(parts, count + 1) =
        gen_rtx_SET(word_register(ctz_hwi(rest)),
                    gen_rtx_MEM(SImode, stack_plus(size_of(frame) - count * UNITS_PER_WORD)));
  return gen_rtx_PARALLEL(VOIDmode, parts);
}

/* False for a frame that is left to the back end. REST takes an instruction of its own. */
static bool plan_frame(prepared_frame *frame, int *rest)
{
  if (!is_compact(cfun) || !TARGET_PROLOG_FUNCTION || !TARGET_DISABLE_CALLT ||
      (crtl->args.pretend_args_size && blocks_interrupts(cfun)))
    return false;
  long saved;
  int bytes = compute_frame_size(get_frame_size(), &saved);
  *frame = {(uint32_t)saved, 0};
  *rest = bytes - size_of(*frame);
  /* One word stays free for ep. */
  if (bytes < MOST_PREPARED_BYTES)
    std::swap(*rest, frame->locals);
  return can_prepare(*frame) && *rest <= INT16_MAX;
}

static rtx stack_adjustment(int bytes)
{
  return gen_addsi3_clobber_flags(stack_pointer_rtx, stack_pointer_rtx, GEN_INT(bytes));
}

static void allocate(int bytes)
{
  if (bytes)
    RTX_FRAME_RELATED_P(emit_insn(stack_adjustment(-bytes))) = true;
}

static rtx_insn *prologue()
{
  prepared_frame frame;
  int rest;
  argument_bytes = 0;
  is_own_frame = plan_frame(&frame, &rest);
  if (!is_own_frame)
    return previous_prologue();
  argument_bytes = crtl->args.pretend_args_size;
  if (flag_stack_usage_info)
    current_function_static_stack_size = argument_bytes + size_of(frame) + rest;
  postpone_stack_report();
  start_sequence();
  allocate(argument_bytes);
  emit_insn(prepare_pattern(frame));
  allocate(rest);
  if (frame_pointer_needed)
    RTX_FRAME_RELATED_P(emit_move_insn(hard_frame_pointer_rtx, stack_pointer_rtx)) = true;
  return finish_sequence();
}

static rtx_insn *epilogue()
{
  prepared_frame frame;
  int rest;
  if (!plan_frame(&frame, &rest))
    return previous_epilogue();
  start_sequence();
  if (frame_pointer_needed)
    emit_move_insn(stack_pointer_rtx, hard_frame_pointer_rtx);
  if (rest)
    emit_insn(stack_adjustment(rest));
  emit_jump_insn(dispose_pattern(frame));
  return finish_sequence();
}

static void release_arguments(rtx_insn *before)
{
  describe_release(emit_insn_before(stack_adjustment(argument_bytes), before), argument_bytes);
  emit_insn_before(text_pattern("jmp [lp]"), before);
}

unsigned complete_returns(function *)
{
  replace_returns(release_arguments, true);
  return 0;
}

bool has_incomplete_returns(function *fun)
{
  return argument_bytes && is_compact(fun) && !is_handler(fun);
}

void set_up_compact_frames()
{
  WRAP_HOOK(targetm.gen_prologue, previous_prologue, prologue);
  WRAP_HOOK(targetm.gen_epilogue, previous_epilogue, epilogue);
}

static bool read_prepare(rtx_insn *insn, prepared_frame *frame)
{
  rtx pattern = NONJUMP_INSN_P(insn) ? PATTERN(insn) : pc_rtx;
  if (GET_CODE(pattern) != PARALLEL || XVECLEN(pattern, 0) < 2 ||
      GET_CODE(XVECEXP(pattern, 0, 1)) != SET || !RTX_FRAME_RELATED_P(XVECEXP(pattern, 0, 1)))
    return false;
  *frame = {0, 0};
  for (int i = 1; i < XVECLEN(pattern, 0); i++)
    if (GET_CODE(XVECEXP(pattern, 0, i)) == SET)
      frame->saved |= 1U << REGNO(SET_SRC(XVECEXP(pattern, 0, i)));
  frame->locals = -INTVAL(XEXP(SET_SRC(XVECEXP(pattern, 0, 0)), 1)) - size_of(*frame);
  return true;
}

rtx_insn *find_prepare(prepared_frame *frame)
{
  rtx_insn *insn, *prepare = NULL;
  FOR_BB_INSNS (single_succ(ENTRY_BLOCK_PTR_FOR_FN(cfun)), insn)
    if (!prepare && read_prepare(insn, frame))
      prepare = insn;
  if (!prepare || !is_own_frame || argument_bytes)
    return NULL;
  edge way_out;
  edge_iterator i;
  FOR_EACH_EDGE (way_out, i, EXIT_BLOCK_PTR_FOR_FN(cfun)->preds)
    if (!JUMP_P(BB_END(way_out->src)) ||
        !rtx_equal_p(PATTERN(BB_END(way_out->src)), dispose_pattern(*frame)))
      return NULL;
  return prepare;
}

void start_with_prepare()
{
  prepared_frame frame;
  rtx_insn *prepare = find_prepare(&frame);
  if (prepare && previous_in_block(prepare))
    reorder_insns(prepare, prepare, bb_note(BLOCK_FOR_INSN(prepare)));
}

void change_frame(rtx_insn *prepare, prepared_frame frame)
{
  prepared_frame before;
  if (!read_prepare(prepare, &before))
    gcc_unreachable();
  add_to_stack_report(size_of(frame) - size_of(before));
  if (frame.saved)
    replace_pattern(prepare, prepare_pattern(frame));
  else
    delete_insn(prepare);
  edge way_out;
  edge_iterator i;
  FOR_EACH_EDGE (way_out, i, EXIT_BLOCK_PTR_FOR_FN(cfun)->preds)
    replace_pattern(BB_END(way_out->src),
                    frame.saved ? dispose_pattern(frame) : gen_return_internal());
}

#endif
