/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Loads, stores and the stack. */
/* { dg-require full-simulator } */
/* { dg-do run } */
/* { dg-modes -O1 } */
#include "parts/run.h"

#define CLL "\n .short 0xffff, 0xf160\n" /* The assembler does not know it. */

unsigned words[2] __attribute__((aligned(8)));

static void long_displacements(void)
{
  unsigned below = (unsigned)words - 0x123450, above = (unsigned)words + 0x123450;
  EXPECT(RUN("st.w r7, 0x123450[r6]\n ld.w 0x123450[r6], r10", below, 0x8899aabb) == 0x8899aabb);
  EXPECT(words[0] == 0x8899aabb);
  EXPECT(RUN("ld.b -0x12344f[r6], r10", above, 0) == 0xffffffaa);
  EXPECT(RUN("ld.bu -0x12344f[r6], r10", above, 0) == 0xaa);
  EXPECT(RUN("ld.h -0x12344e[r6], r10", above, 0) == 0xffff8899);
  EXPECT(RUN("ld.hu -0x12344e[r6], r10", above, 0) == 0x8899);
  RUN("st.b r7, 0x123451[r6]\n st.h r7, 0x123452[r6]", below, 0x1122);
  EXPECT(words[0] == 0x112222bb);

  RUN("mov 1, r8\n mov 2, r9\n st.dw r8, 0x123450[r6]", below, 0);
  EXPECT(words[0] == 1 && words[1] == 2);
  EXPECT(RUN("ld.dw -0x123450[r6], r10\n shl 4, r11\n or r11, r10", above, 0) == 0x21);
}

static void links(void)
{
  words[0] = 1, words[1] = 2;
  EXPECT(RUN("ldl.w [r6], r10\n add r7, r10\n stc.w r10, [r6]", words, 4) == 1 && words[0] == 5);
  EXPECT(RUN("mov 9, r10\n stc.w r10, [r6]", words, 0) == 0 && words[0] == 5);
  EXPECT(RUN("ldl.w [r6], r10" CLL "add 1, r10\n stc.w r10, [r6]", words, 0) == 0 && words[0] == 5);
  EXPECT(RUN("ldl.w [r6], r10\n stc.w r10, [r7]", words, words + 1) == 0 && words[1] == 2);
}

static void stack(void)
{
  EXPECT(RUN("pushsp r6-r7\n ld.w 4[sp], r10\n add 8, sp", 1, 2) == 1);
  EXPECT(RUN("pushsp r6-r7\n popsp r10-r11\n shl 4, r11\n or r11, r10", 1, 2) == 0x21);
  EXPECT(RUN("mov sp, r10\n pushsp r1-r31\n sub sp, r10\n addi 124, sp, sp", 0, 0) == 124);
  EXPECT(RUN("mov sp, r10\n pushsp r7-r6\n sub sp, r10", 0, 0) == 0);

  EXPECT(RUN("mov sp, r10\n prepare {r20, lp}, 3\n sub sp, r10\n dispose 3, {r20, lp}", 0, 0) == 20);
  EXPECT(RUN("prepare {ep}, 0, 0x12345678\n mov ep, r10\n dispose 0, {ep}", 0, 0) == 0x12345678);
  EXPECT(RUN("mov hilo(1f), lp\n prepare {lp}, 1\n mov 0, lp\n dispose 1, {lp}, [lp]\n"
             "mov 1, r10\n 1: add 2, r10", 0, 0) == 2);
}

int main(void)
{
  long_displacements();
  links();
  stack();
  return 0;
}
