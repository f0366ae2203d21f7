/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-require rh850 } */
/* { dg-modes {-O2 -mhard-float} } */
#pragma interrupt by_default, by_word(fpu=auto), never(fpu=false)
void by_default(void) {} /* { dg-insns by_default {stsr \S*fpepc.*stsr \S*fpsr} } */
void by_word(void) {} /* { dg-insns by_word {stsr \S*fpepc.*stsr \S*fpsr} } */
void never(void) {} /* { dg-no-insns never {fpsr} } */
