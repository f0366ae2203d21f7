/* SPDX-License-Identifier: GPL-3.0-or-later */
/* "#pragma block_interrupt". */
#ifndef CCRH_FUNCTIONS_BLOCK_INTERRUPT_H
#define CCRH_FUNCTIONS_BLOCK_INTERRUPT_H

#include "support/compilation.h"

#if CCRH_RH850

void block_interrupts(tree function);

#endif

#endif
