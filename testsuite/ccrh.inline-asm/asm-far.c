/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The linked form of the 48-bit jumps. asm-runs.c follows them. */
/* { dg-require rh850 } */
/* { dg-do link } */
/* { dg-modes -O0 } */
#pragma inline_asm far
void far(void) /* { dg-insns far {^jarl \w+ <_main>, lp\njr \w+ <_far\+0xe>\nnop\n} } */
{
  jarl32 _main, lp
  jr32 over
  nop
over:
}

int main(void) { return 0; }
