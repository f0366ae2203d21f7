/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The option abi=ccrh. GCC's RH850 ABI already lays out named arguments and returns structures as
   CC-RH does. Three things differ: r2 is scratch, variadic arguments travel in registers like any
   others, and the callee extends a narrow result. */
#ifndef CCRH_DIALECT_CALLING_CONVENTION_H
#define CCRH_DIALECT_CALLING_CONVENTION_H

#include "support/compilation.h"

#if CCRH_RH850

/* Before the back end has set up its registers, or with reinit_regs after it. */
void use_ccrh_calling_convention();

#endif

#endif
