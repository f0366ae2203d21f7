/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-require rh850 } */
/* { dg-modes {-O2 -fstack-protector-all} } */
#pragma stack_protector (chosen(num=0x12345678), by_default)
#pragma no_stack_protector exempt
void chosen(void) {} /* { dg-insns chosen {0x12345678.*jarl} } */
void by_default(void) {} /* { dg-insns by_default {0xff0a0d00.*jarl} } */
void exempt(void) {} /* { dg-insns exempt {^jmp \[lp\]$} } */
void by_option(void) {} /* { dg-insns by_option {jarl} } */
