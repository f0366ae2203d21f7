/* SPDX-License-Identifier: GPL-3.0-or-later */
/* GCC extends a volatile char or short in an instruction of its own, after a load that could do it
   and before a store that does not need it. */
#ifndef CCRH_ADDRESSING_ACCESS_EXTEND_H
#define CCRH_ADDRESSING_ACCESS_EXTEND_H

#include "rh850/access-insn.h"

#if CCRH_RH850

/* Before register allocation. Leaves dead instructions behind. */
void absorb_extension(rtx_insn *insn, const access_insn *found);

#endif
#endif
