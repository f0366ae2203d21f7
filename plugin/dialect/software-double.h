/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Arithmetic on double as calls of libgcc, while float stays with the FPU. */
#ifndef CCRH_DIALECT_SOFTWARE_DOUBLE_H
#define CCRH_DIALECT_SOFTWARE_DOUBLE_H

#include "support/compilation.h"

#if CCRH_RH850

unsigned compute_double_in_software(function *fun);

#endif

#endif
