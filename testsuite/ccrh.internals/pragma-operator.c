/* SPDX-License-Identifier: GPL-3.0-or-later */
/* All four pieces come from one expansion, so only the operator's place tells them apart. */
#define PAIR(a, b) int a = 1; _Pragma("section r0_disp32 \"later\"") int b = 1; _Pragma("section default")
PAIR(before, after)
/* { dg-section before .data } */
/* { dg-section after later.data } */
