/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-ccrh Xsection=data=ep_disp16,const=zconst23 } */
int a; /* { dg-section a .ebss } */
const char *b = "a literal"; /* { dg-string "a literal" .zconst23 } */
#pragma section n
int c = 1; /* { dg-section c n.edata } */
const int d = 1; /* { dg-section d n.zconst23 } */
#pragma section ep_disp4
int e; /* { dg-section e .tbss4 } */
#pragma section default
int f; /* { dg-section f .ebss } */
