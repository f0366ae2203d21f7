/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The two-byte sld and sst, for a program in which ep is a callee-saved register. */
#ifndef CCRH_COMPACT_EP_USE_H
#define CCRH_COMPACT_EP_USE_H

#include "support/compilation.h"

#if CCRH_RH850

/* Before register allocation, while it can still be seen what a function needs. */
unsigned prepare_for_ep(function *fun);

/* After the last pass that moves or removes instructions. GCC takes ep for a register that calls
   spoil, so the code is right only to the CPU from here on. */
unsigned use_ep(function *fun);

/* After the back end has had its own chance with -mep. */
unsigned allow_short_forms(function *);

bool may_use_ep(function *fun);

#endif
#endif
