/* SPDX-License-Identifier: GPL-3.0-or-later */
#define MODULE expanded

#pragma section MODULE
int a; /* { dg-section a MODULE.bss } */
#pragma section 9lives
int b; /* { dg-section b _9lives.bss } */
#pragma section 09
int c; /* { dg-section c _09.bss } */
#pragma section can@node.1
int d; /* { dg-section d can@node.1.bss } */
#pragma section .os
int e; /* { dg-section e .os.bss } */
#pragma section TEXT
int f; /* { dg-section f TEXT.bss } */
#pragma section data
int g = 1; /* { dg-section g data.data } */
#pragma section /* between */ r0_disp23 \
  "spliced" // after
int h; /* { dg-section h spliced.zbss23 } */
#pragma section r0_disp32 ".database"
int i; /* { dg-section i .database.bss } */
#pragma section r0_disp61 /* { dg-warning "taken as a section name; did you mean 'r0_disp16'" } */
int j; /* { dg-section j r0_disp61.bss } */
