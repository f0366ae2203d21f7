/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Calls each __COM_ routine, and compares its result with what the compiler folds. */
typedef long long i64;
typedef unsigned long long u64;

static int failures;

#define CONVERSION(name, from, to, value)                                                          \
  {                                                                                                \
    extern to _COM_##name(from);                                                                   \
    failures += _COM_##name(value) != (to)(from)(value);                                           \
  }

#define BINARY(name, a, op, b)                                                                     \
  {                                                                                                \
    extern __typeof__((a)op(b)) _COM_##name(__typeof__(a), __typeof__(b));                         \
    failures += _COM_##name(a, b) != ((a)op(b));                                                   \
  }

#define COMPARISON(name, type, op)                                                                 \
  BINARY(name, (type)1, op, (type)2)                                                               \
  BINARY(name, (type)2, op, (type)2)                                                               \
  BINARY(name, (type)2, op, (type)-3)                                                              \
  BINARY(name, (type)2, op, (type)__builtin_nan(""))

#define FLOATING(t, type)                                                                          \
  BINARY(t##add, (type)7.5, +, (type)-2.25)                                                        \
  BINARY(t##sub, (type)7.5, -, (type)-2.25)                                                        \
  BINARY(t##mul, (type)7.5, *, (type)-2.25)                                                        \
  BINARY(t##div, (type)7.5, /, (type)-2.25)                                                        \
  CONVERSION(ito##t, int, type, -5)                                                                \
  CONVERSION(uto##t, unsigned, type, 0xf0000000)                                                   \
  CONVERSION(i64to##t, i64, type, -0x500000000)                                                    \
  CONVERSION(u64to##t, u64, type, 0xf000000000000000)                                              \
  CONVERSION(t##toi, type, int, -5.75)                                                             \
  CONVERSION(t##tou, type, unsigned, 4e9)                                                          \
  CONVERSION(t##toi64, type, i64, -5e12)                                                           \
  CONVERSION(t##tou64, type, u64, 1e19)                                                            \
  COMPARISON(t##gt, type, >)                                                                       \
  COMPARISON(t##ge, type, >=)                                                                      \
  COMPARISON(t##lt, type, <)                                                                       \
  COMPARISON(t##le, type, <=)                                                                      \
  COMPARISON(t##eq, type, ==)                                                                      \
  COMPARISON(t##ne, type, !=)                                                                      \
  extern int _COM_##t##unord(type, type);                                                          \
  failures += _COM_##t##unord(1, 2) != 0 || _COM_##t##unord(1, __builtin_nan("")) != 1;

int main(void)
{
  FLOATING(f, float)
  FLOATING(d, double)
  CONVERSION(ftod, float, double, 0.1)
  CONVERSION(dtof, double, float, 0.1)
  BINARY(mul64, -0x123456789ll, *, 0x1234567ll)
  BINARY(div64, -0x123456789abll, /, 1000ll)
  BINARY(rem64, -0x123456789abll, %, 1000ll)
  BINARY(udiv64, 0xf123456789abcdefull, /, 1000ull)
  BINARY(urem64, 0xf123456789abcdefull, %, 1000ull)
  BINARY(shll_64_32, 0xf123456789abcdefull, <<, 36)
  BINARY(shrl_64_32, 0xf123456789abcdefull, >>, 36)
  BINARY(shra_64_32, -0x123456789abcdefll, >>, 36)
  extern i64 _COM_neg64(i64);
  return failures || _COM_neg64(0x100000001) != -0x100000001;
}
