/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-ccrh Xmulti_level=1 } */
#pragma pmodule cmn
int shared; /* { dg-section shared .bss.cmn } */
extern int settled;
#pragma pmodule pm0
int own; /* { dg-section own .bss.pm0 } */
int settled; /* { dg-section settled .bss.cmn } */
#pragma pmodule cmn
int later = 1; /* { dg-section later .data.cmn } */
#pragma pmodule pm0
void run(void) {} /* { dg-section run .text.pm0 } */
