/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-modes -O0 } */
#pragma sections x /* { dg-warning "ignoring '?#pragma sections x" } */
#pragma Section x /* { dg-warning "ignoring '?#pragma Section x" } */
#pragma /* { dg-warning "ignoring '?#pragma" } */
_Pragma("elsewhere") /* { dg-warning "ignoring '?#pragma elsewhere" } */
#pragma GCC diagnostic ignored "-Wunused-variable"
static int unused;
#if 0
#pragma section skipped not even valid
#endif
int x; /* { dg-section x .bss } */
