/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which functions the option compact applies to, and what it changes in the back end for them. */
#ifndef CCRH_COMPACT_COMPACT_H
#define CCRH_COMPACT_COMPACT_H

#include "support/compilation.h"

void set_up_compact();

#if CCRH_RH850

bool is_compact(function *fun);

/* Also, registers may get other contents. Not so if control can come back into the middle of the
   function, as it does after setjmp. */
bool may_rework_registers(function *fun);

/* Before and after each function is compiled. */
void tune_back_end();
void untune_back_end();

#endif
#endif
