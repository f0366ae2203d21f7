/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "dialect/optimiser-flags.h"

#include "support/compilation.h"

/* A flag that the user has given wins. */
#define SET_DEFAULT(flag, value)                                                                   \
  (global_options_set.x_##flag ? (void)0 : (void)(global_options.x_##flag = (value)))

void give_optimiser_ccrh_defaults()
{
  SET_DEFAULT(flag_strict_aliasing, false);
  SET_DEFAULT(flag_fp_contract_mode, FP_CONTRACT_OFF);
  SET_DEFAULT(flag_strict_volatile_bitfields, true);

  /* Code flash starts at address 0. */
  SET_DEFAULT(flag_delete_null_pointer_checks, false);
#if BUILDING_GCC_MAJOR >= 12
  SET_DEFAULT(param_min_pagesize, 0);
#endif

  /* Code that runs from RAM while the flash is busy must not gain a call of memset. */
  SET_DEFAULT(flag_tree_loop_distribute_patterns, false);
}
