/* SPDX-License-Identifier: GPL-3.0-or-later */
/* "#pragma block_interrupt": di before the prologue, and ei after the epilogue. */
#ifndef CCRH_FUNCTIONS_BLOCK_INTERRUPT_H
#define CCRH_FUNCTIONS_BLOCK_INTERRUPT_H

#include "support/compilation.h"

#if CCRH_RH850

void mark_interrupt_blocking(tree function);

/* A pass, and its gate. */
unsigned block_interrupts(function *fun);
bool blocks_interrupts(function *fun);

#endif

#endif
