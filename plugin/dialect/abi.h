/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The options abi and Xdbl_size, which hold for a whole program. lto1 learns them from a mark. */
#ifndef CCRH_DIALECT_ABI_H
#define CCRH_DIALECT_ABI_H

#include "support/compilation.h"

void set_up_abi();

#if CCRH_RH850

void mark_abi();

/* For lto1, before its first pass. Later calls do nothing. */
void adopt_marked_abi();

#endif

#endif
