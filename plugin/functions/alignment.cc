/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "functions/alignment.h"

#include "support/attributes.h"
#include "functions/function-pragmas.h"

void align_function_entry(tree function)
{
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
unsigned pad_labels(function *fun)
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

bool has_aligned_labels(function *fun)
{
  return marked_number(fun->decl, ALIGN_MARK, NULL);
}
