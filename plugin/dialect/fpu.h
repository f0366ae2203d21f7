/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The option Xcpu: no instruction that the FPU of the core lacks. */
#ifndef CCRH_DIALECT_FPU_H
#define CCRH_DIALECT_FPU_H

#include "support/compilation.h"

#if CCRH_RH850

/* For a core with no FPU: as -msoft-float. lto1 learns of it from the functions. */
void switch_missing_fpu_off();
void switch_missing_fpu_off_in_lto1();

/* The gate of software-double.h's pass, and of a last one that reports whatever that missed. */
bool has_single_precision_fpu(function *fun);
unsigned refuse_double_instructions(function *);

#endif

#endif
