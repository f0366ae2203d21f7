/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Each mathematical function in each precision, against the value that GCC computes with MPFR. */
#include "check.h"

#include <errno.h>
#include <float.h>
#include <math.h>

static int is_near(double value, double exact, double epsilon)
{
  return __builtin_fabs(value - exact) <= 4 * epsilon * __builtin_fabs(exact);
}

#define AGREES(name, ...)                                                                          \
  CHECK(is_near(name(__VA_ARGS__), __builtin_##name(__VA_ARGS__), DBL_EPSILON));                   \
  CHECK(is_near(name##l(__VA_ARGS__), __builtin_##name(__VA_ARGS__), DBL_EPSILON));                \
  CHECK(is_near(name##f(__VA_ARGS__), __builtin_##name##f(__VA_ARGS__), FLT_EPSILON))

int main(void)
{
  AGREES(acos, 0.375);
  AGREES(asin, 0.375);
  AGREES(atan, 0.375);
  AGREES(atanh, 0.375);
  AGREES(erf, 0.375);
  AGREES(erfc, 0.375);
  AGREES(acosh, 5.625);
  AGREES(asinh, 5.625);
  AGREES(cbrt, 5.625);
  AGREES(ceil, 5.625);
  AGREES(cos, 5.625);
  AGREES(cosh, 5.625);
  AGREES(exp, 5.625);
  AGREES(exp2, 5.625);
  AGREES(expm1, 5.625);
  AGREES(fabs, 5.625);
  AGREES(floor, 5.625);
  AGREES(ilogb, 5.625);
  AGREES(llround, 5.625);
  AGREES(log, 5.625);
  AGREES(log10, 5.625);
  AGREES(log1p, 5.625);
  AGREES(log2, 5.625);
  AGREES(logb, 5.625);
  AGREES(lround, 5.625);
  AGREES(round, 5.625);
  AGREES(sin, 5.625);
  AGREES(sinh, 5.625);
  AGREES(sqrt, 5.625);
  AGREES(tan, 5.625);
  AGREES(tanh, 5.625);
  AGREES(trunc, 5.625);
  AGREES(atan2, 5.625, -1.75);
  AGREES(copysign, 5.625, -1.75);
  AGREES(fdim, 5.625, -1.75);
  AGREES(fmax, 5.625, -1.75);
  AGREES(fmin, 5.625, -1.75);
  AGREES(fmod, 5.625, -1.75);
  AGREES(hypot, 5.625, -1.75);
  AGREES(nextafter, 5.625, -1.75);
  AGREES(pow, 5.625, -1.75);
  AGREES(remainder, 5.625, -1.75);
  AGREES(sin, 1048576.0);
  AGREES(ldexp, 1.5, 7);
  AGREES(scalbn, 1.5, 7);
  AGREES(scalbln, 1.5, 7);
  CHECK(rint(2.5) == 2 && nearbyintf(3.5f) == 4 && lrint(-2.5) == -2 && llrintl(7.25) == 7);

  int exponent;
  double whole;
  CHECK(frexp(48, &exponent) == 0.75 && exponent == 6 && modf(-2.5, &whole) == -0.5 && whole == -2);
  CHECK(remquo(7, 2, &exponent) == -1 && exponent == 4 && isnan(nan("")));
  CHECK(errno == 0 && isnan(sqrt(-1)) && errno == EDOM);
  CHECK(exp(1000) == HUGE_VAL && errno == ERANGE);
  return 0;
}
