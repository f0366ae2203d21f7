/* SPDX-License-Identifier: GPL-3.0-or-later */
/* GCC compiles a handler as an ordinary function, which keeps the callee-saved registers. This pass
   then finds the other registers that the finished code writes, and wraps it in a second frame
   that saves those and the system registers:

                                        (asm "add -16, sp; st.w r10, ...; stsr ...")
       (set (reg r10) ...)      =>      (set (reg r10) ...)
       (return)                         (asm "ldsr ...; ld.w ..., r10; add 16, sp; eiret")

   The back end's own attribute "interrupt" is of no use: it returns with the V850's reti. */
#include "functions/handler-frame.h"

#include "support/attributes.h"
#include "rh850/access-insn.h"
#include "rh850/asm-statements.h"

#if CCRH_RH850

extern "C" {
#include "ccrh/handler_frame.h"
}

static bool is_callt_suspended;

void mark_handler(tree function, ccrh_handler handler)
{
  if (handler.saves_fpu == CCRH_UNSAID)
    handler.saves_fpu = TARGET_USE_FPU ? CCRH_YES : CCRH_NO;
  keep_whole(function);
  mark_number(function, HANDLER_MARK, ccrh_encode_handler(&handler));
}

static void note_change(rtx target, const_rtx, void *changed)
{
  target = without_subreg(target);
  if (!REG_P(target))
    return;
  for (unsigned number = REGNO(target); number < END_REGNO(target) && number < 32; number++)
    *(uint32_t *)changed |= 1U << number;
}

static uint32_t changed_registers()
{
  uint32_t changed = 0;
  for (rtx_insn *insn = get_insns(); insn; insn = NEXT_INSN(insn)) {
    if (CALL_P(insn))
      return CCRH_CALLER_SAVED;
    if (!NONDEBUG_INSN_P(insn))
      continue;
    note_pattern_stores(PATTERN(insn), note_change, &changed);
    /* Assembly uses r1 without saying so. */
    if (GET_CODE(PATTERN(insn)) == ASM_INPUT || asm_noperands(PATTERN(insn)) >= 0)
      changed |= 1U << SCRATCH_REGNUM;
  }
  return changed;
}

/* The back end's "dispose" also returns. This leaves one that only takes the frame down. */
static void emit_disposal(rtx_insn *insn)
{
  rtx pattern = PATTERN(insn);
  if (GET_CODE(pattern) != PARALLEL || GET_CODE(XVECEXP(pattern, 0, 1)) != SET)
    return;
  char text[CCRH_FRAME_TEXT_SIZE];
  int count = XVECLEN(pattern, 0) - 2;
  int bytes = INTVAL(XEXP(SET_SRC(XVECEXP(pattern, 0, 1)), 1));
  int length = snprintf(text, sizeof text, "dispose %d, {", bytes / UNITS_PER_WORD - count);
  for (int i = 0; i < count; i++)
    length += snprintf(text + length, sizeof text - length, "r%u%s",
                       REGNO(SET_DEST(XVECEXP(pattern, 0, i + 2))), i + 1 < count ? ", " : "}");
  emit_insn_before(text_pattern(text), insn);
}

/* GCC copies a short epilogue to each path. The exit of a handler is long, so they share it. */
static void replace_returns(const char *exit)
{
  rtx_insn *first_exit = NULL;
  rtx_code_label *label = NULL;
  for (rtx_insn *insn = get_insns(), *next; insn; insn = next) {
    next = NEXT_INSN(insn);
    if (!JUMP_P(insn) || !returnjump_p(insn))
      continue;
    emit_disposal(insn);
    if (!first_exit) {
      first_exit = emit_insn_before(text_pattern(exit), insn);
    } else {
      if (!label)
        label = emit_label_before(gen_label_rtx(), first_exit);
      JUMP_LABEL(emit_jump_insn_before(targetm.gen_jump(label), insn)) = label;
      LABEL_NUSES(label)++;
    }
    remove_insn(insn);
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
  uint64_t code;
  marked_number(fun->decl, HANDLER_MARK, &code);
  ccrh_handler handler = ccrh_decode_handler(code);
  ccrh_frame frame;
  ccrh_build_frame(&handler, changed_registers(), STACK_BOUNDARY / BITS_PER_UNIT, &frame);
  if (*frame.entry)
    emit_insn_after(text_pattern(frame.entry), get_insns());
  replace_returns(frame.exit);
  if (flag_stack_usage_info)
    current_function_static_stack_size += frame.size;
  return 0;
}

bool is_handler(function *fun)
{
  return marked_number(fun->decl, HANDLER_MARK, NULL);
}

/* Under -mgcc-abi the epilogue would be a callt, which returns by itself. */
void suspend_callt_in_handler()
{
  is_callt_suspended = !TARGET_DISABLE_CALLT && is_handler(cfun);
  if (is_callt_suspended)
    target_flags |= MASK_DISABLE_CALLT;
}

void resume_callt()
{
  if (is_callt_suspended)
    target_flags &= ~MASK_DISABLE_CALLT;
}

#endif
