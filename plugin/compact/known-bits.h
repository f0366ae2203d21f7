/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Drops the work whose result a register holds already. */
#ifndef CCRH_COMPACT_KNOWN_BITS_H
#define CCRH_COMPACT_KNOWN_BITS_H

#include "support/compilation.h"

#if CCRH_RH850

unsigned use_known_bits(function *fun);

#endif
#endif
