/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-require rh850 } */
/* { dg-do run } */
/* { dg-ccrh asm=renesas } */
/* { dg-modes -O0 {-O2 -g} {-O3 -funroll-loops} {-O2 -flto} {-O2 -flto=2 -flto-partition=max} } */
#include "expect.h"

static int total;

static void add_up_to(__attribute__((unused)) int limit)
{
  __asm("mov #_total, r7 ; st.w r0, 0[r7]");
  __asm("ld.w [r7], r8");
  __asm("again: add r6, r8\n add -1, r6");
  __asm__ volatile("bnz again");
  __asm("st.w r8, [r7]");
}

static void add_much(void)
{
  __asm("AMOUNT .set 0x12345");
  __asm("ld.w #_later, r10\r\n add AMOUNT, r10\r\n st.w r10, #_later");
}
static int later = 1;

int main(void)
{
  for (int i = 0; i < 3; i++) {
    __asm("br over");
    __asm("halt");
    __asm("over:");
    add_up_to(4);
  }
  if (total)
    __asm("nop ; halt");
  EXPECT(total == 30);
  add_much();
  EXPECT(later == 0x12346);
  int gnu;
  __asm__("mov 2, %0 ; add 3, %0" : "=r"(gnu) : : "psw");
  EXPECT(gnu == 5);
  return 0;
}
