/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What short addressing and position independence ask of the target and of its hooks. */
#ifndef CCRH_ADDRESSING_ADDRESSING_H
#define CCRH_ADDRESSING_ADDRESSING_H

#include "support/compilation.h"

void set_up_addressing();

#if CCRH_RH850

/* For lto1, which learns the options only from each function. */
void check_addressing_of_function();

#endif

#endif
