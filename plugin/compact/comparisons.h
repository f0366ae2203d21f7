/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Shorter ways to the flags that a branch, setf or cmov reads. */
#ifndef CCRH_COMPACT_COMPARISONS_H
#define CCRH_COMPACT_COMPARISONS_H

#include "support/compilation.h"

#if CCRH_RH850

/* After the last pass that moves instructions. To GCC, the flags then come from a clobber. */
unsigned shorten_comparisons(function *fun);

#endif
#endif
