/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The order of two tokens in the translation unit, from their locations. */
#ifndef CCRH_SUPPORT_TOKEN_ORDER_H
#define CCRH_SUPPORT_TOKEN_ORDER_H

#include "support/compilation.h"

/* Negative when A comes before B or is B, positive when it comes after. Zero when GCC has not kept
   enough to tell: past column 4096, in huge files, or without -ftrack-macro-expansion. */
int compare_positions(location_t a, location_t b);

#endif
