/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The pseudo registers that hold the same constant address wherever they are read. */
#ifndef CCRH_ADDRESSING_ADDRESS_VALUES_H
#define CCRH_ADDRESSING_ADDRESS_VALUES_H

#include "support/compilation.h"

#if CCRH_RH850

void find_address_values();

/* The constant address that EXPRESSION, a register with or without an offset, stands for, or null.
 */
rtx address_value(rtx expression);

#endif
#endif
