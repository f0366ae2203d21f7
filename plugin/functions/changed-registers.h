/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The general registers that a finished function may write, with all that it calls. */
#ifndef CCRH_FUNCTIONS_CHANGED_REGISTERS_H
#define CCRH_FUNCTIONS_CHANGED_REGISTERS_H

#include "support/compilation.h"

#if CCRH_RH850

/* For the current function. */
uint32_t changed_registers();

/* A pass. It spares later callers from assuming the worst. */
unsigned record_changed_registers(function *fun);

#endif
#endif
