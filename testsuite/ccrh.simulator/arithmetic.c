/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Results and flags, as the RH850 G4MH software manual gives them. */
/* { dg-require full-simulator } */
/* { dg-do run } */
/* { dg-modes -O1 } */
#include "parts/run.h"

int main(void)
{
  EXPECT(RUN("rotl 4, r6, r10", 0x92345678, 0) == 0x23456789 && flags == CY);
  EXPECT(RUN("rotl r7, r6, r10", 0x40000000, 33) == 0x80000000 && flags == S);
  EXPECT(RUN("rotl 0, r6, r10", 1, 0) == 1 && flags == 0);

  EXPECT(RUN("bins r6, 4, 8, r10", 0xfab, 0) == 0xab0 && flags == 0);
  EXPECT(RUN("bins r6, 12, 8, r10", 0xfab, 0) == 0xab000);
  EXPECT(RUN("mov -1, r10\n bins r6, 20, 8, r10", 0xab, 0) == 0xfabfffff && flags == S);

  EXPECT(RUN("adf nz, r6, r7, r10", -2, 1) == 0 && flags == (Z | CY));
  EXPECT(RUN("adf z, r6, r7, r10", 0x7fffffff, 1) == 0x80000000 && flags == (S | OV));
  EXPECT(RUN("sbf nz, r6, r7, r10", 5, 5) == -1U && flags == (S | CY));
  EXPECT(RUN("sbf z, r6, r7, r10", 1, 0x80000000) == 0x7fffffff && flags == OV);

  EXPECT(RUN("mul r6, r7, r10", -0x10000, 0x10000) == -1U);
  EXPECT(RUN("mov 1, r8\n mov 0, r9\n mac r6, r7, r8, r10", -3, 5) == -14U);
  EXPECT(RUN("mov 1, r8\n mov 3, r9\n mac r6, r7, r8, r10\n mov r11, r10", -0x10000, 0x10000) == 2);
  return 0;
}
