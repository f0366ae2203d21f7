/* SPDX-License-Identifier: 0BSD */
/* Comes before each file of newlib's libm/, so that it needs no variable and no name outside ISO C.
 */
#include <math.h>

#undef _LIB_VERSION
#define _LIB_VERSION _POSIX_
#define finite(x) __builtin_isfinite(x)
#define finitef(x) __builtin_isfinite(x)
