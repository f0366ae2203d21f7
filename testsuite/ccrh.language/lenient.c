/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-do run } */
/* { dg-ccrh predefine } */
/* { dg-modes -O0 {-O2 -g} {-Os -save-temps} {-O2 -flto} } */
#include "expect.h"
#include <stddef.h>

typedef unsigned char u8;
typedef unsigned long u32;
#define CLEARED ((u8)0U)
struct point { int x, y; };
union either { int whole; char part; };
struct point origin = 0, unit = {1, 1}; /* { dg-warning "'origin' needs braces" } */
int table[2][3] = CLEARED; /* { dg-warning "'table' needs braces" } */
char *names[4] = NULL; /* { dg-warning "'names' needs braces" } */
char text[] = "a" "b";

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
  struct point local = (0), copy = (unit); /* { dg-warning "'local' needs braces" } */
  union either cast = (union either)0;
  int words[4];
  EXPECT(!origin.y && !table[1][2] && !names[3] && !local.x && !local.y && copy.y == 1);
  EXPECT(!cast.whole && sizeof text == 3 && next() == 6 && early() > 12);
  EXPECT(distance(words + 3, (unsigned *)words) == 3);
  PAUSE;
  __nop();
  EXPECT(__bsw(1) == 0x1000000 && __bsw(__bsw(1)) == 1 && CALL(__hsw) == 0x10000);
  return __mul32u(0x80000000, 4) - 2;
}
