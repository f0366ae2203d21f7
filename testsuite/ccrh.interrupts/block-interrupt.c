/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-require rh850 } */
/* { dg-do run } */
/* { dg-modes -O0 {-O2 -g} {-Os -flto} } */
#include "builtin.h"
#include "expect.h"

#define IS_BLOCKED() (__stsr(5) >> 5 & 1)

#pragma block_interrupt (probe, enables)
static int probe(int way)
{
  if (way)
    return IS_BLOCKED() + 10;
  return IS_BLOCKED();
}

void enables(void) { __EI(); }

/* It needs r2, which "dispose" cannot restore. */
#pragma block_interrupt crowded
#define EACH(f) f(0) f(1) f(2) f(3) f(4) f(5) f(6) f(7) f(8) f(9) f(10) f(11) f(12) f(13) f(14) f(15)
#define LOAD(n) int v##n = from[n] + n;
#define ADD(n) + 7 * v##n
__attribute__((noipa)) void pause(void) {}
volatile int seeds[16] = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
int crowded(volatile int *from)
{
  EACH(LOAD)
  pause();
  return 0 EACH(ADD);
}

int main(void)
{
  __EI();
  EXPECT(probe(0) == 1 && !IS_BLOCKED());
  EXPECT(probe(1) == 11 && !IS_BLOCKED());
  __DI();
  EXPECT(probe(0) == 1 && !IS_BLOCKED());
  __DI();
  enables();
  EXPECT(!IS_BLOCKED());
  EXPECT(crowded(seeds) == 7 * 136 && !IS_BLOCKED());
  return 0;
}
