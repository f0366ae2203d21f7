/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-modes -O3 } */
volatile int v;
#pragma noinline kept
static inline void kept(void) { v = 1; }
static void merged(void) { v = 2; }
int takes_kept(void) { kept(); return 1; } /* { dg-insns takes_kept {\m(call|jarl|bl)q?\M} } */
int takes_merged(void) { merged(); return 1; } /* { dg-no-insns takes_merged {\m(call|jarl|bl)q?\M} } */
