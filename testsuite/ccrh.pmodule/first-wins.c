/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A value that covered only declarations may give way to another. */
/* { dg-ccrh Xmulti_level=1 } */
int defined_before; /* { dg-section defined_before .bss.pm1 } */
#pragma pmodule pm1
extern int variable, defined_before;
void function(void);
#pragma pmodule pm2
int variable; /* { dg-section variable .bss.pm1 } */
void function(void) {} /* { dg-section function .text.pm1 } */
int fresh; /* { dg-section fresh .bss.pm2 } */
