/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Prints a checksum of every operation on double, over ordinary and special values. */
#include <stdio.h>
#include <string.h>

static unsigned sum;
static volatile double values[] = {0.0, -0.0, 1.5, -2.25, 100.125, 3e9, __builtin_inf(), __builtin_nan("")};

__attribute__((noipa)) static void mix(unsigned long long bits) { sum = sum * 31 + bits + (bits >> 32); }

__attribute__((noipa)) static void mix_double(double value)
{
  unsigned long long bits;
  memcpy(&bits, &value, sizeof bits);
  mix(value != value ? 1 : bits);
}

__attribute__((noipa)) static void try_pair(double a, double b)
{
  mix_double(a + b), mix_double(a - b), mix_double(a * b), mix_double(a / b), mix_double(-a);
  mix_double(a < b ? a : b), mix_double(a > b ? a : b), mix_double(a >= b ? 1.0 : 2.0);
  mix_double(__builtin_fabs(a)), mix_double(__builtin_copysign(a, b)), mix_double(__builtin_sqrt(a));
  mix(a == b), mix(a != b), mix(a < b), mix(a <= b), mix(a > b), mix(a >= b), mix(!(a < b));
  mix(__builtin_isunordered(a, b)), mix(__builtin_isless(a, b)), mix(__builtin_islessequal(a, b));
  mix(__builtin_isgreater(a, b)), mix(__builtin_isgreaterequal(a, b)), mix(__builtin_islessgreater(a, b));
  mix(!__builtin_islessgreater(a, b)), mix(__builtin_isinf(a) != 0), mix(__builtin_isfinite(a));
  volatile float narrow = a;
  mix_double(narrow);
  if (a > -100 && a < 101)
    mix((int)a), mix((signed char)a), mix((long long)a);
  if (a >= 0 && a < 4e9)
    mix((unsigned)a), mix((unsigned long long)a);
  mix_double((int)sum), mix_double(sum), mix_double((short)sum), mix_double(-3LL * sum), mix_double(-3ULL * sum);
}

#ifndef ONLY_DOUBLE
float single(float x) { return x * 0.1f; }
#endif

int main(void)
{
  for (int i = 0; i < 64; i++)
    try_pair(values[i / 8], values[i % 8]);
  printf("%x", sum);
  return 0;
}
