/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-do run } */
/* { dg-modes -O0 {-O2 -g} {-Os -flto} } */
#include "expect.h"

#pragma bit_order left
union { struct { int a : 5; signed char b : 4; int c : 6; } bits; unsigned word; } manual = {{1, 1, 1}};
union { struct { unsigned a : 3; unsigned char b : 2; } bits; unsigned word; } shared = {{1, 1}};
union { struct { unsigned a : 5; unsigned char b : 8; unsigned short c : 16; } bits; unsigned word; } odd;

int main(void)
{
  EXPECT(manual.word == (1 << 3 | 1 << 28 | 1 << 22) && shared.word == (1 << 29 | 1 << 27));
  odd.bits.c = 0x1234;
  __asm__("" : : : "memory");
  EXPECT(odd.word == 0x123400 && odd.bits.c == 0x1234);
  return 0;
}
