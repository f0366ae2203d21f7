/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The tables of values that the optimiser makes from a "switch".

   Why: no hook sees them made, yet they belong in their function's section, and must hold no
   address that moves.
   Relies on: the pass "switchconv" naming them CSWTCH, and making none of addresses while flag_pic
   is set.
   Tests: ccrh.internals/switch-table-name.c and switch-table-addresses.c */
#ifndef CCRH_INTERNALS_SWITCH_TABLES_H
#define CCRH_INTERNALS_SWITCH_TABLES_H

#include "support/compilation.h"

bool is_switch_table(tree decl);

/* Two passes, to stand on either side of "switchconv". */
unsigned forbid_address_tables(function *);
unsigned allow_address_tables(function *);

#endif
