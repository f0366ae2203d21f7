/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "functions/alignment.h"

#include "support/attributes.h"
#include "functions/function-pragmas.h"

#define ALIGN_MARK "ccrh align4"

static void align_entry(void *event_data, void *)
{
  tree function = (tree)event_data;
  const ccrh_request *request = request_for(function, CCRH_ALIGN4);
  ccrh_align4 mode = request ? request->align4 : ccrh_opts.align4;
  if (mode == CCRH_ALIGN4_OFF)
    return;
  if (DECL_ALIGN_UNIT(function) < 4) {
    SET_DECL_ALIGN(function, 4UL * BITS_PER_UNIT);
    DECL_USER_ALIGN(function) = true;
  }
  if (mode != CCRH_ALIGN4_FUNCTION)
    mark_number(function, ALIGN_MARK, mode);
}

/* The branch back goes to the block of a loop that is laid out first, which need not be its header.
 */
static bool starts_loop(basic_block block, bool only_innermost, hash_set<loop_p> *seen)
{
  bool starts = false;
  for (loop_p loop = block->loop_father; loop_outer(loop); loop = loop_outer(loop))
    starts |= !seen->add(loop) && !(only_innermost && loop->inner);
  return starts;
}

/* GCC's own -falign-loops passes over cold code and does nothing at -O0 and -Os. */
static unsigned pad_labels(function *fun)
{
  uint64_t mode;
  marked_number(fun->decl, ALIGN_MARK, &mode);
  auto_vec<rtx_insn *> labels;
  hash_set<loop_p> seen;
  basic_block block;
  compute_bb_for_insn();
  loop_optimizer_init(AVOID_CFG_MODIFICATIONS);
  FOR_EACH_BB_FN (block, fun)
    if ((starts_loop(block, mode == CCRH_ALIGN4_INNERMOST_LOOP, &seen) ||
         mode == CCRH_ALIGN4_ALL) &&
        LABEL_P(BB_HEAD(block)))
      labels.safe_push(BB_HEAD(block));
  loop_optimizer_finalize();
  free_dominance_info(CDI_DOMINATORS);
  free_bb_for_insn();

  for (unsigned i = 0; i < labels.length(); i++)
    emit_insn_before(gen_rtx_ASM_INPUT_loc(VOIDmode, ".balign 4", BUILTINS_LOCATION), labels[i]);
  return 0;
}

void set_up_alignment()
{
  declare_private_attribute(ALIGN_MARK);
  if (!running_in_lto1())
    on_event(PLUGIN_PRE_GENERICIZE, align_entry);
  add_pass(
      RTL_PASS, "*ccrh-align", PASS_POS_INSERT_AFTER, "*free_cfg",
      [](function *fun) { return marked_number(fun->decl, ALIGN_MARK, NULL); }, pad_labels);
}
