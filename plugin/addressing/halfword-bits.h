/* SPDX-License-Identifier: GPL-3.0-or-later */
/* set1 and not1 change the Z flag, but GCC 12's patterns for a halfword do not say so. Its
   scheduler then puts them between a comparison and its branch. */
#ifndef CCRH_ADDRESSING_HALFWORD_BITS_H
#define CCRH_ADDRESSING_HALFWORD_BITS_H

#include "support/compilation.h"

#if CCRH_RH850

/* A pass, and its gate: the functions that the plugin places or addresses. */
unsigned use_byte_patterns_for_bits(function *);
bool may_have_halfword_bits(function *fun);

#endif

#endif
