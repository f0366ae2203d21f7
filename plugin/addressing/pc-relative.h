/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Under pic: the addresses of functions, labels and constants are computed from the pc. */
#ifndef CCRH_ADDRESSING_PC_RELATIVE_H
#define CCRH_ADDRESSING_PC_RELATIVE_H

#include "support/compilation.h"

#if CCRH_RH850

/* A pass, and its gate. */
unsigned compute_addresses_from_pc(function *);
bool is_position_independent(function *fun);

#endif

#endif
