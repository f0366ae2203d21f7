/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-require other } */
/* { dg-do run } */
/* { dg-sources parts/stand-in.c } */
#include "expect.h"

#pragma interrupt tick(channel=3) /* { dg-warning "handlers are ordinary functions" } */
#pragma interrupt tock
#pragma block_interrupt tock_too /* { dg-warning "no interrupt is blocked" } */
#pragma inline_asm core_id, unused /* { dg-warning "a call of such a function traps" } */

static unsigned long total;
void tick(unsigned long cause) { total += cause; }
void tock(void) { total++; }
void tock_too(void) { total++; }

int core_id(void)
{
  stsr 0, r10, 2
}

void unused(int a)
{
  mov r6, r10
}

int main(void)
{
  tick(5), tock(), tock_too();
  EXPECT(total == 7 && core_id() == 3);
  return 0;
}
