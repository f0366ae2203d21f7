/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-ccrh pid } */
int a; /* { dg-section a .sbss32 } */
#pragma section n
int b = 1; /* { dg-section b n.sdata32 } */
const int c = 1; /* { dg-section c n.const } */
void d(void) {} /* { dg-section d n.text } */
