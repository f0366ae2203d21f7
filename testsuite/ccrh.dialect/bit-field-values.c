/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A volatile bit-field holds what a plain one would, and leaves its neighbours alone. */
/* { dg-ccrh dialect=ccrh } */
/* { dg-do run } */
/* { dg-modes -O0 {-O2 -g} {-Os -flto} } */
#include "expect.h"
#include <string.h>

#define MEMBERS { unsigned char a : 1; signed char b : 5; _Bool c : 1; short d : 11; char plain; \
                  int e : 27; unsigned f : 8; long long g : 45; unsigned long long h : 64; signed char i : 1; }
struct natural MEMBERS;
struct __attribute__((packed)) packed MEMBERS;
#pragma pack 2
struct halves MEMBERS;

#define TRY(field, value) \
  EXPECT((io[n].field = value) == (model.field = value) && io[n].field == model.field && \
         memcmp((void *)&io[n], &model, sizeof model) == 0);
#define TRY_ALL(value) TRY(a, value) TRY(b, value) TRY(c, value) TRY(d, value) TRY(e, value) \
  TRY(f, value) TRY(g, value) TRY(h, value) TRY(i, value)
#define CHECK(tag) { \
    static volatile struct tag io[2]; \
    static struct tag model; \
    io[n].plain = model.plain = 77; \
    for (unsigned long long bits = 1, round = 0; round < 40; round++) { \
      bits = bits * 6364136223846793005ULL + 1442695040888963407ULL; \
      TRY_ALL(bits >> 3) \
      TRY(a, 1) TRY(a, 0) TRY(c, 1) TRY(c, 0) TRY(i, -1) TRY(i, 0) TRY(e, -2) \
    } }

volatile int one = 1;

int main(void)
{
  int n = one;
  CHECK(natural)
  CHECK(packed)
  CHECK(halves)
  return 0;
}
