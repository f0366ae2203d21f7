/* SPDX-License-Identifier: GPL-3.0-or-later */
/* set1 and clr1 on volatile memory, which GCC never chooses itself. */
#ifndef CCRH_DIALECT_BIT_STORES_H
#define CCRH_DIALECT_BIT_STORES_H

#include "support/compilation.h"

/* A statement that changes one bit of BYTE in one instruction. Null on other targets. */
tree build_bit_store(tree byte, unsigned bit, bool value);

#if CCRH_RH850

/* A pass, and its gate. */
unsigned recognise_bit_stores(function *);
bool may_have_bit_stores(function *fun);

#endif

#endif
