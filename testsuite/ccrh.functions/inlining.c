/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-modes {-O2 -fno-inline-small-functions -fno-inline-functions -fno-inline-functions-called-once -fno-early-inlining} } */
volatile int v;
#pragma inline (asked)
void asked(void) { v = 1, v = 2, v = 3; } /* { dg-section asked .text } */
void unasked(void) { v = 4, v = 5, v = 6; }
int takes_asked(void) { asked(); return 1; } /* { dg-no-insns takes_asked {\m(call|jarl|bl)q?\M} } */
int takes_unasked(void) { unasked(); return 1; } /* { dg-insns takes_unasked {\m(call|jarl|bl)q?\M} } */
