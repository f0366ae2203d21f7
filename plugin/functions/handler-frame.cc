/* SPDX-License-Identifier: GPL-3.0-or-later */
/* GCC compiles a handler as an ordinary function, which keeps the callee-saved registers. This pass
   then finds the other registers that the finished code writes, and wraps it in a second frame
   that saves those and the system registers:

                                        (asm "add -16, sp; st.w r10, ...; stsr ...")
       (set (reg r10) ...)      =>      (set (reg r10) ...)
       (return)                         (asm "ldsr ...; ld.w ..., r10; add 16, sp; eiret")

   The back end's own attribute "interrupt" is of no use: it returns with the V850's reti. */
#include "functions/handler-frame.h"

#include "functions/changed-registers.h"
#include "functions/function-edges.h"
#include "rh850/access-insn.h"
#include "rh850/asm-statements.h"
#include "rh850/stack-usage.h"
#include "rh850/unwind.h"
#include "sections/code-options.h"
#include "support/attributes.h"

#if CCRH_RH850

extern "C" {
#include "ccrh/handler_frame.h"
}

static rtx_insn *(*previous_prologue)(), *(*previous_epilogue)();
static ccrh_frame frame;

void mark_handler(tree function, ccrh_handler handler)
{
  if (handler.saves_fpu == CCRH_UNSAID)
    handler.saves_fpu = TARGET_USE_FPU ? CCRH_YES : CCRH_NO;
  reserve_edges(function);
  mark_number(function, HANDLER_MARK, ccrh_encode_handler(&handler));
}

/* All zero for an ordinary function. */
static ccrh_handler current_handler()
{
  uint64_t code = 0;
  marked_number(current_function_decl, HANDLER_MARK, &code);
  return ccrh_decode_handler(code);
}

/* It only makes room for the local variables. The slots for saved registers stay empty. */
static rtx_insn *prologue_without_saves()
{
  bool has_frame = frame_pointer_needed || maybe_ne(get_frame_size() + crtl->outgoing_args_size, 0);
  int bytes = has_frame ? compute_frame_size(get_frame_size(), NULL) : 0;
  if (flag_stack_usage_info)
    current_function_static_stack_size = bytes;
  start_sequence();
  emit_note(NOTE_INSN_DELETED);
  if (bytes) {
    rtx amount = gen_rtx_REG(Pmode, SCRATCH_REGNUM);
    emit_move_insn(amount, GEN_INT(-bytes));
    describe_allocation(
        emit_insn(gen_addsi3_clobber_flags(stack_pointer_rtx, stack_pointer_rtx, amount)), bytes);
  }
  if (frame_pointer_needed)
    RTX_FRAME_RELATED_P(emit_move_insn(hard_frame_pointer_rtx, stack_pointer_rtx)) = true;
  return finish_sequence();
}

static rtx_insn *prologue()
{
  if (!is_handler(cfun))
    return previous_prologue();
  rtx_insn *first = current_handler().is_fatal ? prologue_without_saves() : previous_prologue();
  postpone_stack_report();
  return first;
}

static rtx_insn *epilogue()
{
  if (!current_handler().is_fatal)
    return previous_epilogue();
  start_sequence();
  emit_jump_insn(gen_return_simple());
  return finish_sequence();
}

static void emit_entry()
{
  rtx_insn *insn = get_insns();
  for (unsigned i = 0; i < frame.entry.count; i++) {
    const ccrh_frame_step *step = &frame.entry.steps[i];
    insn = emit_insn_after(text_pattern(step->text), insn);
    unsigned count = popcount_hwi(step->saved);
    for (unsigned word = 0; word < count; word++)
      describe_save(insn, ctz_hwi(step->saved) + (step->is_push ? count - 1 - word : word),
                    step->offset + word * UNITS_PER_WORD);
    /* GCC reads the last note first. */
    if (step->stack_bytes)
      describe_allocation(insn, step->stack_bytes);
  }
}

static void emit_exit(rtx_insn *before)
{
  if (current_handler().is_fatal)
    warning_at(DECL_SOURCE_LOCATION(current_function_decl), OPT_Wpragmas,
               "%qD can reach its end, but the CPU cannot return from FENMI or SYSERR; it stops "
               "there in a loop",
               current_function_decl);
  for (unsigned i = 0; i < frame.exit.count; i++) {
    rtx_insn *insn = emit_insn_before(text_pattern(frame.exit.steps[i].text), before);
    if (frame.exit.steps[i].stack_bytes)
      describe_release(insn, frame.exit.steps[i].stack_bytes);
  }
}

unsigned build_handler_frame(function *fun)
{
  if (!TARGET_V850E3V5_UP)
    error_at(DECL_SOURCE_LOCATION(fun->decl), "the interrupt handler %qD needs %<-mv850e3v5%>",
             fun->decl);
  else if (v850_interrupt_function_p(fun->decl))
    error_at(DECL_SOURCE_LOCATION(fun->decl),
             "%qD has both %<#pragma interrupt%> and GCC%'s attribute for the V850; remove the "
             "attribute",
             fun->decl);
  ccrh_handler handler = current_handler();
  bool may_push = code_options_of(fun->decl).compact && (!optimize || optimize_size);
  unsigned alignment = STACK_BOUNDARY / BITS_PER_UNIT;
  ccrh_build_frame(&handler, {changed_registers(), alignment, may_push}, &frame);
  emit_entry();
  /* GCC copies a short epilogue to each path. This exit is long, so they share it. */
  replace_returns(emit_exit, true);
  add_to_stack_report(frame.size);
  /* The debug information counts local variables from the top of both frames. */
  crtl->args.pretend_args_size += frame.size;
  return 0;
}

void set_up_handler_frames()
{
  WRAP_HOOK(targetm.gen_prologue, previous_prologue, prologue);
  WRAP_HOOK(targetm.gen_epilogue, previous_epilogue, epilogue);
}

bool is_handler(function *fun)
{
  return marked_number(fun->decl, HANDLER_MARK, NULL);
}

#endif
