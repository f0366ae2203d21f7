/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Before register allocation: moves a variable's address out of a register and into the
   instructions that use it. access-emit.cc spells the result. */
#ifndef CCRH_ADDRESSING_ACCESS_FOLD_H
#define CCRH_ADDRESSING_ACCESS_FOLD_H

#include "support/compilation.h"

#if CCRH_RH850

unsigned fold_accesses(function *);

#endif

#endif
