/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "functions/function-edges.h"

#include "rh850/asm-statements.h"
#include "rh850/unwind.h"
#include "support/attributes.h"

#if CCRH_RH850

static bool is_callt_suspended;

void reserve_edges(tree function)
{
  keep_whole(function);
  if (compiling_cxx() || !DECL_EXTERNAL(function))
    return;
  /* Weak, since another file may hold the external definition. */
  DECL_EXTERNAL(function) = false;
  declare_weak(function);
}

/* The back end's "dispose" also returns, as does its jump to a routine of libgcc. This leaves
   instructions that only take the frame down. */
static void emit_disposal(rtx_insn *insn)
{
  rtx pattern = PATTERN(insn);
  if (GET_CODE(pattern) != PARALLEL || GET_CODE(XVECEXP(pattern, 0, 1)) != SET)
    return;
  int count = XVECLEN(pattern, 0) - 2;
  int bytes = INTVAL(XEXP(SET_SRC(XVECEXP(pattern, 0, 1)), 1));
  if (!TARGET_V850E_UP || REGNO(SET_DEST(XVECEXP(pattern, 0, 2))) < CCRH_FIRST_CALLEE_SAVED) {
    for (int i = 0; i < count; i++)
      emit_insn_before(copy_rtx(XVECEXP(pattern, 0, i + 2)), insn);
    describe_release(
        emit_insn_before(
            gen_addsi3_clobber_flags(stack_pointer_rtx, stack_pointer_rtx, GEN_INT(bytes)), insn),
        bytes);
    return;
  }
  char *text = xasprintf("dispose %d, {", bytes / UNITS_PER_WORD - count);
  for (int i = 0; i < count; i++)
    text = reconcat(text, text, reg_names[REGNO(SET_DEST(XVECEXP(pattern, 0, i + 2)))],
                    i + 1 < count ? ", " : "}", NULL);
  describe_release(emit_insn_before(text_pattern(text), insn), bytes);
  free(text);
}

void replace_returns(void (*emit_exit)(rtx_insn *), bool is_shared)
{
  rtx_insn *before_first_exit = NULL;
  rtx_code_label *label = NULL;
  for (rtx_insn *insn = get_insns(), *next; insn; insn = next) {
    next = NEXT_INSN(insn);
    if (!JUMP_P(insn) || !returnjump_p(insn))
      continue;
    emit_disposal(insn);
    if (!before_first_exit || !is_shared) {
      before_first_exit = PREV_INSN(insn);
      emit_exit(insn);
    } else {
      if (!label)
        emit_label_after(label = gen_label_rtx(), before_first_exit);
      JUMP_LABEL(emit_jump_insn_before(targetm.gen_jump(label), insn)) = label;
      LABEL_NUSES(label)++;
    }
    remove_insn(insn);
  }
}

rtx_insn *finish_sequence()
{
  rtx_insn *first = get_insns();
  end_sequence();
  return first;
}

void suspend_callt_for_edges()
{
  is_callt_suspended =
      !TARGET_DISABLE_CALLT && (has_attribute(current_function_decl, HANDLER_MARK) ||
                                has_attribute(current_function_decl, BLOCKING_MARK));
  if (is_callt_suspended)
    target_flags |= MASK_DISABLE_CALLT;
}

void resume_callt()
{
  if (is_callt_suspended)
    target_flags &= ~MASK_DISABLE_CALLT;
}

#endif
