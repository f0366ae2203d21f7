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

int main(void)
{
  __EI();
  EXPECT(probe(0) == 1 && !IS_BLOCKED());
  EXPECT(probe(1) == 11 && !IS_BLOCKED());
  __DI();
  EXPECT(probe(0) == 1 && IS_BLOCKED());
  enables();
  EXPECT(IS_BLOCKED());
  return 0;
}
