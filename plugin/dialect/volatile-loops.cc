/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "dialect/volatile-loops.h"

#include "sections/code-options.h"

#if CCRH_RH850

static bool is_suspended;

static bool has_volatile_store(basic_block block)
{
  for (gimple_stmt_iterator i = gsi_start_bb(block); !gsi_end_p(i); gsi_next(&i))
    if (gimple_has_volatile_ops(gsi_stmt(i)) && gimple_store_p(gsi_stmt(i)) &&
        !gimple_clobber_p(gsi_stmt(i)))
      return true;
  return false;
}

/* Anywhere in the function, since the optimiser can still make a loop, as of a call to itself. */
void keep_stores_in_volatile_loops()
{
  is_suspended = false;
  if (!optimize || !flag_move_loop_stores || !gets_gcc_mended(cfun->decl))
    return;
  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
    is_suspended = is_suspended || has_volatile_store(block);
  if (is_suspended)
    flag_move_loop_stores = false;
}

void release_stores_in_loops()
{
  if (is_suspended)
    flag_move_loop_stores = true;
}

#endif
