/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Under the option guard, GCC's flag needs no variable __stack_chk_guard. */
/* { dg-do run } */
/* { dg-require rh850 runs } */
/* { dg-ccrh guard=0x1234 } */
/* { dg-modes {-O0 -fstack-protector-all} {-O2 -flto -fstack-protector-strong} } */
#include <stdlib.h>

static volatile int length = 4;
static volatile unsigned overwritten;

void __stack_chk_fail(void)
{
  exit(overwritten != 0x1234);
}

__attribute__((noinline)) static void overrun(void)
{
  volatile unsigned words[4] = {0};
  overwritten = words[length];
  words[length] = 0;
}

int main(void)
{
  overrun();
  return 1;
}
