/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Drops the work on bits that nothing reads. */
#ifndef CCRH_COMPACT_USED_BITS_H
#define CCRH_COMPACT_USED_BITS_H

#include "support/compilation.h"

#if CCRH_RH850

unsigned spare_unused_bits(function *fun);

#endif
#endif
