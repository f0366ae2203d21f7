/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The instructions that asm-code.c and asm-far.c read in the disassembly, run. */
/* { dg-require full-simulator } */
/* { dg-do run } */
#include "expect.h"

#pragma inline_asm sleeps, reverses, frames, far
int sleeps(int a)
{
  snooze
  mov r6, r10
}

static int reverses(int a, int b)
{
  pushsp r6-r7
  syncp
  popsp r6-r6
  popsp r7-r7
  sub r7, r6
  mov r6, r10
}

int frames(void)
{
  mov sp, r10
  mov ep, r11
  prepare r20, r21, lp, 76, sp
  sub ep, r10
  dispose 76, r20, r21, lp
  mov r11, ep
}

int twice(int a) { return 2 * a; }

int far(int a)
{
  pushsp lp-lp
  jarl32 _twice, lp
  popsp lp-lp
  jr32 over
  mov 0, r10
over:
}

int main(void)
{
  EXPECT(sleeps(4) == 4);
  EXPECT(reverses(3, 10) == 7);
  EXPECT(frames() == 88);
  EXPECT(far(21) == 42);
  return 0;
}
