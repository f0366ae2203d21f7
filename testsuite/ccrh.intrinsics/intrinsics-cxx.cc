/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-require c++ } */
/* { dg-do run } */
/* { dg-ccrh predefine } */
#if __has_include(<cstdlib>)
#include <cstdlib>
#else /* The RH850 toolchain has no libstdc++. */
#include <stdlib.h>
#endif
#include "parts/values.h"
