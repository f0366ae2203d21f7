/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-require rh850 } */
/* { dg-do run } */
/* { dg-ccrh {abi=ccrh Xdbl_size=4 predefine} } */
/* { dg-options -Wl,--defsym=__abi_ccrh_needs_its_own_C_library__link_with_ccrh_link=0 } */
/* { dg-modes -O0 {-O2 -g} {-Os -msoft-float} {-O2 -flto} {-O2 -flto=2 -flto-partition=max} } */
#include <float.h>
#include <stddef.h>
#include "expect.h"

#if !defined __DBL4 || !defined __DOUBLE_IS_32BITS__ || defined __DBL8 || DBL_MANT_DIG != 24 || LDBL_MAX_EXP != 128
#error "the macros must describe a 4-byte double"
#endif

extern size_t size;
unsigned long size = sizeof(struct { char c; double d; long double l; });
double table[] = {0.1, 16777217.0};

static double pick(int i)
{
  switch (i) {
  case 0: return 0.5;
  case 1: return 1.25;
  case 2: return 7.0;
  case 3: return 9.5;
  case 4: return 2.5;
  default: return 0;
  }
}

__attribute__((noinline)) static double sum(double a, double b) { return a + b; }

int main(void)
{
  volatile int one = 1;
  EXPECT(size == 12 && __builtin_types_compatible_p(__typeof__(sizeof size), unsigned long));
  EXPECT(table[0] == 0.1f && table[one] == 16777216.0f);
  EXPECT(sum(16777216.0, one) == 16777216.0 && sum(16777216.0, 1.0) == 16777216.0);
  EXPECT(pick(one) * pick(one + 3) == 3.125 && (long long)(table[one] * 1024) == 1LL << 34);
  return 0;
}
