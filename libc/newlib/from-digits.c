/* SPDX-License-Identifier: 0BSD */
/* newlib's conversion from text, as one unit. It is wrong with a 4-byte double, so those variants
   compile it with 8 bytes and FLOAT_ONLY, and it then calls nothing that takes a double. */
#include <math.h>

#define _REENT_ONLY
#define nan(text) __builtin_nan(text)
#define nanf(text) __builtin_nanf(text)

#include <gdtoa-gethex.c>
#include <gdtoa-hexnan.c>
#include <mprec.c>
#include <strtod.c>

#ifdef FLOAT_ONLY
#include "../src/workspace.c"
#else
__attribute__((externally_visible))
#endif
double __ccrh_read_double(const char *text, char **end)
{
  __ccrh_clear_workspace();
  return _strtod_r(_REENT, text, end);
}

__attribute__((externally_visible)) float __ccrh_read_float(const char *text, char **end)
{
  double value = __ccrh_read_double(text, end);
  float rounded = (float)value;
  if (isinf(rounded) != isinf(value) || (rounded == 0) != (value == 0))
    errno = ERANGE;
  return rounded;
}
