/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-do run } */
/* { dg-ccrh predefine } */
/* { dg-modes -O0 {-O2 -g} {-Os -save-temps} {-O2 -flto} } */
#include "expect.h"

typedef unsigned long u32;

extern int count;
extern int next(void);
int early(void) { return count + next(); }
static int count = 5; /* { dg-warning "'count' is static here" } */
static int next(void) { return ++count; } /* { dg-warning "'next' is static here" } */

long distance(int *a, unsigned *b) { return a - b; } /* { dg-warning "unlike pointers" } */

void __nop(void); /* { dg-warning "'__nop' is an intrinsic" } */
extern void __DI(); /* { dg-warning "'__DI' is an intrinsic" } */
extern u32 __mul32u(u32, u32); /* { dg-warning "'__mul32u' is an intrinsic" } */
long
__bsw(long a) { return a; } /* { dg-warning "'__bsw' is an intrinsic" } */
#define PAUSE __nop()
#define CALL(function) function(1)
#ifndef __nop
#error "an intrinsic is a macro"
#endif

int main(void)
{
  int words[4];
  EXPECT(next() == 6 && early() > 12);
  EXPECT(distance(words + 3, (unsigned *)words) == 3);
  PAUSE;
  __nop();
  EXPECT(__bsw(1) == 0x1000000 && __bsw(__bsw(1)) == 1 && CALL(__hsw) == 0x10000);
  return __mul32u(0x80000000, 4) - 2;
}
