/* SPDX-License-Identifier: GPL-3.0-or-later */
/* GCC derives unwind data from the instructions that are flagged as frame-related. The back end
   flags neither "prepare" nor any part of the epilogue, so a debugger finds the wrong caller and
   the wrong local variables. This pass adds the flags, and notes that say what happens to sp. */
#include "rh850/unwind.h"

#include "sections/code-options.h"
#include "sections/marks.h"
#include "support/attributes.h"

#if CCRH_RH850

/* The number of the function whose epilogue describe_frame has described. */
static int described_function = -1;

static void add_note(rtx_insn *insn, reg_note kind, rtx value)
{
  RTX_FRAME_RELATED_P(insn) = true;
  add_reg_note(insn, kind, value);
}

void describe_allocation(rtx_insn *insn, int bytes)
{
  add_note(insn, REG_CFA_ADJUST_CFA,
           gen_rtx_SET(stack_pointer_rtx, plus_constant(Pmode, stack_pointer_rtx, -bytes)));
}

void describe_save(rtx_insn *insn, unsigned number, unsigned offset)
{
  rtx slot = gen_rtx_MEM(SImode, plus_constant(Pmode, stack_pointer_rtx, offset));
  add_note(insn, REG_CFA_OFFSET, gen_rtx_SET(slot, gen_rtx_REG(SImode, number)));
}

void describe_release(rtx_insn *insn, int bytes)
{
  if (described_function == current_function_funcdef_no)
    describe_allocation(insn, -bytes);
}

/* The back end flags each part of such a pattern, and forgets the instruction itself. */
static bool is_prepare(rtx_insn *insn)
{
  return NONJUMP_INSN_P(insn) && GET_CODE(PATTERN(insn)) == PARALLEL &&
         GET_CODE(XVECEXP(PATTERN(insn), 0, 0)) == SET &&
         RTX_FRAME_RELATED_P(XVECEXP(PATTERN(insn), 0, 0));
}

static bool is_stack_pointer(const_rtx value)
{
  return REG_P(value) && REGNO(value) == STACK_POINTER_REGNUM;
}

/* What INSN stores in sp, if it is a part of the epilogue. */
static rtx released_stack(rtx_insn *insn)
{
  rtx set = NONJUMP_INSN_P(insn) && !RTX_FRAME_RELATED_P(insn) ? single_set(insn) : NULL_RTX;
  if (!set || !is_stack_pointer(SET_DEST(set)) ||
      (frame_pointer_needed && !epilogue_contains(insn)))
    return NULL_RTX;
  return SET_SRC(set);
}

/* A frame of over 32 KiB is released through a register that was loaded shortly before. */
static rtx released_bytes(rtx_insn *insn, rtx sum)
{
  if (GET_CODE(sum) != PLUS || !is_stack_pointer(XEXP(sum, 0)))
    return NULL_RTX;
  rtx amount = XEXP(sum, 1);
  while (REG_P(amount) && (insn = PREV_INSN(insn)) && !LABEL_P(insn))
    if (NONDEBUG_INSN_P(insn) && reg_set_p(amount, insn))
      amount = single_set(insn) ? SET_SRC(single_set(insn)) : pc_rtx;
  return CONST_INT_P(amount) ? amount : NULL_RTX;
}

/* GCC stops if two paths reach a label with different data, so it is all of them or none. With a
   frame pointer, the optimiser may have dropped the instruction that makes sp the base again. */
static bool can_describe_epilogue(const vec<rtx_insn *> &releases)
{
  if (frame_pointer_needed)
    return !optimize;
  for (unsigned i = 0; i < releases.length(); i++)
    if (!released_bytes(releases[i], released_stack(releases[i])))
      return false;
  return true;
}

static void describe_epilogue(rtx_insn *insn)
{
  rtx source = released_stack(insn);
  if (REG_P(source))
    add_note(insn, REG_CFA_ADJUST_CFA, copy_rtx(single_set(insn)));
  else
    describe_release(insn, INTVAL(released_bytes(insn, source)));
}

unsigned describe_frame(function *)
{
  auto_vec<rtx_insn *, 8> releases;
  for (rtx_insn *insn = get_insns(); insn; insn = NEXT_INSN(insn))
    if (is_prepare(insn))
      RTX_FRAME_RELATED_P(insn) = true;
    else if (released_stack(insn))
      releases.safe_push(insn);
  if (!can_describe_epilogue(releases))
    return 0;
  described_function = current_function_funcdef_no;
  for (unsigned i = 0; i < releases.length(); i++)
    describe_epilogue(releases[i]);
  return 0;
}

bool needs_unwind_data(function *fun)
{
  bool is_ours = marked_section(fun->decl) || has_attribute(fun->decl, HANDLER_MARK) ||
                 has_attribute(fun->decl, BLOCKING_MARK) || code_options_of(fun->decl).compact;
  return is_ours && dwarf2out_do_frame() && !v850_interrupt_function_p(fun->decl);
}

#endif
