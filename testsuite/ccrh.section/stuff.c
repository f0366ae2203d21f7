/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-ccrh {stuff=bss,const Xmulti_level=1} } */
char b1[40]; /* { dg-section b1 .bss_1.cmn } */
short b2; /* { dg-section b2 .bss_2.cmn } */
int b4; /* { dg-section b4 .bss.cmn } */
char aligned __attribute__((aligned(4))); /* { dg-section aligned .bss.cmn } */
char d1 = 1; /* { dg-section d1 .data.cmn } */
#pragma pmodule pm2
#pragma section zconst "t"
const struct { char a; short b; } c2 = {1, 2}; /* { dg-section c2 t.zconst_2.pm2 } */
