/* SPDX-License-Identifier: GPL-3.0-or-later */
/* After all optimisation: turns each placed address into an offset from its base register. */
#ifndef CCRH_ADDRESSING_ACCESS_EMIT_H
#define CCRH_ADDRESSING_ACCESS_EMIT_H

#include "support/compilation.h"

#if CCRH_RH850

unsigned emit_accesses(function *);

#endif

#endif
