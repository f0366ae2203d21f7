/* SPDX-License-Identifier: GPL-3.0-or-later */
/* "#pragma block_interrupt". Does nothing on other targets. */
#ifndef CCRH_FUNCTIONS_BLOCK_INTERRUPT_H
#define CCRH_FUNCTIONS_BLOCK_INTERRUPT_H

void set_up_interrupt_blocking();

#endif
