/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-ccrh defaults=gcc } */
int zero = 0; /* { dg-section zero .bss } */
const int constant = 1; /* { dg-section constant .rodata } */
static inline const char *outside(void) { return "left to GCC"; }
#pragma section n
int placed_zero = 0; /* { dg-section placed_zero n.data } */
const char *inside(int n) { return n ? "placed" : outside(); } /* { dg-string placed n.const } */
/* { dg-string "left to GCC" .rodata } */
/* { dg-modes -O0 {-O2 -fno-merge-constants} } */
