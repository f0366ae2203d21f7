/* SPDX-License-Identifier: GPL-3.0-or-later */
/* GCC for the RH850 has no 16-bit floating type, so CC-RH's __fp16 can only be explained. */
#ifndef CCRH_DIALECT_HALF_PRECISION_H
#define CCRH_DIALECT_HALF_PRECISION_H

#include "support/compilation.h"

/* A program may define the name itself. */
void note_own_fp16(tree decl);

void explain_missing_fp16();

#endif
