/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Jumps of each length, forwards and backwards. */
/* { dg-require full-simulator } */
/* { dg-do run } */
/* The flag lets the assembler take names such as jr32, which choose a length. */
/* { dg-modes {-O1 -Wa,-mextension} } */
#include "parts/run.h"

/* Zeros would be nops, along which a wrong jump could slide to the right place. */
#define GAP(bytes) "\n .fill " #bytes " / 2, 2, 0x07e0\n"
#define SWITCH                                                                                     \
  "br 4f\n 3: add 4, r10\n br 9f\n 4: switch r6\n 0: .short (1f-0b)/2, (2f-0b)/2, (3b-0b)/2\n"     \
  "1: add 1, r10\n 2: add 2, r10\n 9:"

int main(void)
{
  EXPECT(RUN("1: add 3, r10\n loop r6, 1b", 5, 0) == 15 && flags == (Z | CY));
  EXPECT(RUN("1: add 1, r10\n jr 2f" GAP(40000) "2: loop r6, 1b", 2, 0) == 2);

  EXPECT(RUN("jr32 2f\n 1: add 1, r10\n jr32 3f" GAP(70000) "2: add 2, r10\n jr32 1b\n 3:", 0, 0) == 3);
  EXPECT(RUN("jarl32 2f, r10\n 1:" GAP(70000) "2: mov hilo(1b), r6\n sub r6, r10", 0, 0) == 0);
  EXPECT(RUN("mov hilo(1f - 0x12344), r6\n jmp 0x12344[r6]" GAP(8) "1: mov 7, r10", 0, 0) == 7);
  EXPECT(RUN("mov hilo(1f), r6\n jarl [r6], r6\n mov 1, r10\n 1: add 2, r10", 0, 0) == 2);

  EXPECT(RUN("br17 2f\n 1: add 1, r10\n bz17 1b\n bnz17 3f" GAP(60000) "2: bnz17 1b\n 3:", 0, 0) == 1);

  EXPECT(RUN(SWITCH, 0, 0) == 3 && RUN(SWITCH, 1, 0) == 2 && RUN(SWITCH, 2, 0) == 4);
  return 0;
}
