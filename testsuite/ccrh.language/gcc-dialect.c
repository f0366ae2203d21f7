/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-do run } */
/* { dg-ccrh {predefine dialect=gcc} } */
#include "expect.h"

enum gear { FIRST };
#pragma pack(1)
struct butted { unsigned char a : 6, b : 6, c : 4; };
struct closing { char c;
#pragma pack(2)
  int i; };

int main(void)
{
  EXPECT((long long)(enum gear)-1 > 0 && '\e' == 27 && sizeof 3000000000 == 8);
  EXPECT(sizeof(struct butted) == 2 && sizeof(struct closing) == 6);
  return 0;
}
