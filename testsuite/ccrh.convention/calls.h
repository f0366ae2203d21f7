/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the programs of model.tcl share. */
#ifndef CCRH_TESTSUITE_CCRH_CONVENTION_CALLS_H
#define CCRH_TESTSUITE_CCRH_CONVENTION_CALLS_H

#include <stdarg.h>

__attribute__((used)) volatile unsigned seen[128];
static volatile int high_bits = 0x7e570000, source = 1;
static unsigned misread;

static int differs(const void *one, const void *other, unsigned size)
{
  while (size--)
    if (((const char *)one)[size] != ((const char *)other)[size])
      return 1;
  return 0;
}

#define DIFFERS(variable, ...) ({ __typeof__(variable) wanted = __VA_ARGS__; differs(&variable, &wanted, sizeof wanted); })

/* More values than there are registers that a call keeps. */
#define LOAD_MANY int a = source, b = source, c = source, d = source, e = source, f = source, g = source, h = source, i = source, j = source, k = source, l = source
#define LOST_ANY (a != 1 || b * c != 1 || d * e != 1 || f * g != 1 || h * i != 1 || j * k != 1 || l != 1)

#endif
