/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-ccrh {verbose Xmulti_level=1} } */
int a; /* { dg-note "'a' is in section '.bss.cmn' by default" } */
#pragma section r0_disp16 "x"
#pragma section text "y"
int b; /* { dg-note "'b' is in section 'x.zbss.cmn' by #pragma section r0_disp16 .x. .*verbose.c:4" } */
#pragma pmodule pm1
void c(void) {} /* { dg-note "'y.text.pm1' by #pragma section text .*:5. and #pragma pmodule pm1 .*:7" } */
