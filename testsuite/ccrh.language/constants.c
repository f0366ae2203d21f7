/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-do run } */
/* { dg-require rh850 } */
/* { dg-ccrh predefine } */
/* { dg-modes -O0 {-O2 -g3 -save-temps} {-Os -flto} } */
#include "expect.h"
#include <stdint.h>

#define LIMIT 3000000000
#define QUOTE(x) #x
#define TEXT(x) QUOTE(x)
volatile unsigned long count = 2000000000;
const char global[] = "up to " TEXT(LIMIT);

int main(void)
{
  static const char *const local = QUOTE(4294967295);
  EXPECT(count + LIMIT < LIMIT && sizeof 2147483648 == 4 && sizeof 4294967295L == 4);
  EXPECT(4294967294+1 == 0xffffffff && -2147483648 > 0 && UINT32_C(4000000000) == 4e9);
  EXPECT(sizeof 4294967296 == 8 && sizeof 3000000000LL == 8 && 2147483647 - 2 > -1);
  EXPECT(0.3000000000 < 1 && 3000000000. == 3e9);
  EXPECT(__builtin_strcmp(global, "up to 3000000000") == 0 && local[1] == '2');
  const char *volatile automatic = TEXT(LIMIT);
  EXPECT(__builtin_strcmp(automatic, "3000000000") == 0);
  for (int i = 0; i < 2; i++) {
    int *restrict p = (int[]){i};
    EXPECT(*p == i);
  }
  return 0;
}
