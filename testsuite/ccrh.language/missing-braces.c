/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-require !gcc13 } */
/* { dg-do run } */
/* { dg-ccrh predefine } */
/* { dg-modes -O0 {-O2 -g} {-Os -save-temps} {-O2 -flto} } */
#include "expect.h"
#include <stddef.h>

typedef unsigned char u8;
#define CLEARED ((u8)0U)
struct point { int x, y; };
union either { int whole; char part; };
struct point origin = 0, unit = {1, 1}; /* { dg-warning "'origin' needs braces" } */
int table[2][3] = CLEARED; /* { dg-warning "'table' needs braces" } */
char *names[4] = NULL; /* { dg-warning "'names' needs braces" } */
char text[] = "a" "b";

int main(void)
{
  struct point local = (0), copy = (unit); /* { dg-warning "'local' needs braces" } */
  union either cast = (union either)0;
  EXPECT(!origin.y && !table[1][2] && !names[3] && !local.x && !local.y && copy.y == 1);
  EXPECT(!cast.whole && sizeof text == 3);
  return 0;
}
