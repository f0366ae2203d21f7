/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-do run } */
/* { dg-ccrh dialect=ccrh } */
/* { dg-modes -O0 {-O2 -g} {-Os -flto} {-O2 -fshort-enums -DSHORT} } */
#include "expect.h"
#include "parts/library.h"

enum gear { FIRST, SECOND, THIRD, FOURTH };
typedef const volatile enum { OFF, ON } setting;
enum byte { BYTE_TOP = 200 };
enum wide { WIDE_TOP = 0x80000000U };
enum __attribute__((packed)) small { SMALL };

volatile enum gear now = FIRST;
setting fixed = OFF;
volatile enum byte byte = BYTE_TOP;
volatile enum wide wide = WIDE_TOP;
volatile struct {
  enum gear narrow : 2; /* { dg-warning "narrower than values" } */
  enum gear roomy : 3;
} bits = {(enum gear)-1, FOURTH};

int main(void)
{
  EXPECT(now - 1 < 0 && fixed - 1 < 0);
  now = (enum gear)-2;
  EXPECT((long long)now == -2 && now / 2 == -1 && now < SECOND);
  EXPECT((int)bits.narrow == -1 && bits.roomy == FOURTH);
  EXPECT(byte == 200 && (long long)wide == 0x80000000LL);
  EXPECT((long long)(enum library_mode)-1 > 0 && sizeof(struct library_bits) == 2);
#ifdef SHORT
  EXPECT(sizeof now == 1 && sizeof byte == 1);
#else
  EXPECT(sizeof now == 4 && (int)(enum small)-1 == 255);
  EXPECT(__builtin_types_compatible_p(enum gear, int));
#endif
  return 0;
}
