/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A number that tells one translation unit from another. It comes from what the unit defines, and
   not from paths, flags or the time, so equal sources give equal objects wherever they are built.
 */
#ifndef CCRH_SECTIONS_UNIT_FINGERPRINT_H
#define CCRH_SECTIONS_UNIT_FINGERPRINT_H

#include "support/compilation.h"

/* Before the optimiser, while every function still has its body. */
void take_unit_fingerprint();

/* In lto1, that of all the units whose static variables are here. */
uint64_t unit_fingerprint();

#endif
