/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Carries out the plan, and keeps the caller's ep: in the list of "prepare", which costs no code,
   or in a spare register if the function calls nothing.

                                        mov ep, r19
       st.w r7, 0[r6]                   mov r6, ep
       st.w r8, 4[r6]           =>      sst.w r7, 0[ep]
       ...                              ...
                                        mov r19, ep */
#include "compact/ep-use.h"

#include "compact/compact.h"
#include "compact/ep-plan.h"
#include "compact/frames.h"
#include "functions/handler-frame.h"
#include "rh850/asm-statements.h"
#include "sections/code-options.h"

#if CCRH_RH850

enum { MOVE_LENGTH = 2, FIRST_SPARE = 11 };

/* Saving ep takes time even where it takes no code. */
enum { LEAST_GAIN_FOR_SPEED = 12 };

static bool reads_callers_frame, has_short_forms;

bool may_use_ep(function *fun)
{
  return is_compact(fun) && code_options_of(fun->decl).may_change_ep && !TARGET_EP &&
         !global_regs[EP_REGNUM];
}

static rtx ep()
{
  return word_register(EP_REGNUM);
}

/* A nonlocal goto and a C++ exception restore nothing, and leave ep as some callee had it. */
static void keep_ep_in_frame(function *fun)
{
  rtx slot = assign_stack_local(SImode, UNITS_PER_WORD, 0);
  MEM_VOLATILE_P(slot) = true;
  insert_insn_on_edge(gen_rtx_SET(slot, ep()), single_succ_edge(ENTRY_BLOCK_PTR_FOR_FN(fun)));
  edge way_out;
  edge_iterator i;
  FOR_EACH_EDGE (way_out, i, EXIT_BLOCK_PTR_FOR_FN(fun)->preds)
    if (way_out->flags & EDGE_FALLTHRU)
      insert_insn_on_edge(gen_rtx_SET(ep(), copy_rtx(slot)), way_out);
  commit_edge_insertions();
}

unsigned prepare_for_ep(function *fun)
{
  has_short_forms = false;
  reads_callers_frame = maybe_ne(crtl->args.size, 0) || fun->stdarg;
  for (rtx_insn *insn = get_insns(); insn && !reads_callers_frame; insn = NEXT_INSN(insn))
    reads_callers_frame = NONDEBUG_INSN_P(insn) && reg_mentioned_p(arg_pointer_rtx, PATTERN(insn));
  if (fun->has_nonlocal_label)
    keep_ep_in_frame(fun);
  return 0;
}

/* The instructions that leave the function, if it has no other calls. */
static bool find_exits_of_leaf(vec<rtx_insn *> *exits)
{
  for (rtx_insn *insn = get_insns(); insn; insn = NEXT_INSN(insn))
    if (CALL_P(insn) && !SIBLING_CALL_P(insn))
      return false;
    else if (CALL_P(insn) || (JUMP_P(insn) && returnjump_p(insn)))
      exits->safe_push(insn);
  return true;
}

static rtx spare_register()
{
  for (unsigned number = CCRH_FIRST_CALLEE_SAVED; number-- > FIRST_SPARE;)
    if (!fixed_regs[number] && !df_regs_ever_live_p(number))
      return word_register(number);
  return NULL_RTX;
}

static rtx_insn *noted(rtx_insn *insn, reg_note kind, rtx value)
{
  RTX_FRAME_RELATED_P(insn) = true;
  add_reg_note(insn, kind, value);
  return insn;
}

/* Returns the instruction that saves ep, or null if that is impossible or would cost the GAIN. */
static rtx_insn *save_ep(function *fun, int gain)
{
  if (gain < (optimize && optimize_function_for_speed_p(fun) ? LEAST_GAIN_FOR_SPEED : 1))
    return NULL;
  prepared_frame frame;
  rtx_insn *prepare = find_prepare(&frame);
  frame.saved |= 1U << EP_REGNUM;
  if (prepare && !reads_callers_frame && can_prepare(frame)) {
    change_frame(prepare, frame);
    /* The debug information counts local variables from the top of the frame. */
    crtl->args.pretend_args_size += UNITS_PER_WORD;
    return prepare;
  }

  /* A handler would have to save the spare register. */
  auto_vec<rtx_insn *> exits;
  rtx spare = is_handler(fun) ? NULL_RTX : spare_register();
  if (!spare || !find_exits_of_leaf(&exits) || gain <= MOVE_LENGTH * (1 + (int)exits.length()))
    return NULL;
  for (unsigned i = 0; i < exits.length(); i++)
    noted(emit_insn_before(gen_rtx_SET(ep(), spare), exits[i]), REG_CFA_RESTORE, ep());
  basic_block first = single_succ(ENTRY_BLOCK_PTR_FOR_FN(fun));
  return noted(emit_insn_after_setloc(gen_rtx_SET(spare, ep()), bb_note(first), prologue_location),
               REG_CFA_REGISTER, gen_rtx_SET(spare, ep()));
}

static void rename_web(const web *base)
{
  for (unsigned i = 0; i < base->references.length(); i++) {
    const web_reference *reference = &base->references[i];
    rtx before = *reference->location;
    if (is_general(before)) {
      *reference->location = gen_raw_REG(GET_MODE(before), EP_REGNUM);
      REG_ATTRS(*reference->location) = REG_ATTRS(before);
    } else {
      INSN_VAR_LOCATION_LOC(reference->insn) = gen_rtx_UNKNOWN_VAR_LOC();
    }
  }
}

/* addi would change the flags. */
static rtx copy_pattern(const ep_use *use)
{
  rtx base = word_register(use->base->number);
  return use->origin ? assembly_pattern("movea %2,%1,%0", ep(), base, GEN_INT(use->origin))
                     : gen_rtx_SET(ep(), base);
}

static void copy_base(const ep_plan *plan, const ep_use *use, rtx_insn *save)
{
  if (use->method == EP_COPIES_RUN) {
    rtx_insn *first = plan->accesses[use->first].insn;
    emit_insn_before_setloc(copy_pattern(use), first, INSN_LOCATION(first));
  } else {
    rtx_insn *after = use->base->comes_from_caller ? save : only_write(use->base);
    emit_insn_after_setloc(copy_pattern(use), after, INSN_LOCATION(after));
  }
  for (unsigned i = use->first; i < use->end; i++) {
    const ep_access *access = &plan->accesses[i];
    access_insn found;
    if (is_within_reach(access, use->origin) && read_access(access->insn, &found))
      *found.memory = replace_equiv_address_nv(
          *found.memory, plus_constant(Pmode, ep(), access->offset - use->origin));
  }
}

unsigned use_ep(function *fun)
{
  basic_block first = single_succ(ENTRY_BLOCK_PTR_FOR_FN(fun));
  /* The user's assembly may count on ep, or on the layout of the frame. An exception may be caught
     by code that does not restore ep. */
  if (!may_rework_registers(fun) || flag_exceptions || !single_pred_p(first) ||
      df_regs_ever_live_p(EP_REGNUM) || has_users_assembly())
    return 0;
  start_with_prepare();
  find_deaths();
  web_list webs(fun);
  ep_plan plan(webs);
  rtx_insn *save = save_ep(fun, plan.gain);
  if (!save)
    return 0;
  for (unsigned i = 0; i < plan.uses.length(); i++)
    if (plan.uses[i].method == EP_RENAMES)
      rename_web(plan.uses[i].base);
  for (unsigned i = 0; i < plan.uses.length(); i++)
    if (plan.uses[i].method != EP_RENAMES)
      copy_base(&plan, &plan.uses[i], save);
  df_insn_rescan_all();
  has_short_forms = true;
  return 0;
}

unsigned allow_short_forms(function *)
{
  if (has_short_forms)
    target_flags |= MASK_EP;
  return 0;
}

#endif
