/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The functions that intrinsics-code.c reads in the disassembly, run. */
/* { dg-require full-simulator } */
/* { dg-do run } */
#include "expect.h"
#include "intrinsics-code.c"

long word = 5;

int main(void)
{
  writes(0x1234);
  __synce(), __synci(), __syncm(), __syncp();
  debugs();
  EXPECT(__stsr_rh(24, 13) == 0x1234 && __stsr(24) == 0);
  EXPECT(reads() == 0x10000);

  EXPECT(linked(&word) == 5);
  conditional(&word, 6);
  EXPECT(word == 6);
  EXPECT(__stcw(&word, 7) == 0 && word == 6);
  EXPECT(__ldlw(&word) == 6 && __stcw(&word, 8) == 1 && word == 8);
  return 0;
}
