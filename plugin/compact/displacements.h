/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Moves the constant part of an address into the accesses that use it. */
#ifndef CCRH_COMPACT_DISPLACEMENTS_H
#define CCRH_COMPACT_DISPLACEMENTS_H

#include "support/compilation.h"

#if CCRH_RH850

/* Both run after the scheduler. The second comes after ep has taken the bases that it can use. */
unsigned absorb_offsets(function *fun);
unsigned shorten_bases(function *fun);

#endif
#endif
