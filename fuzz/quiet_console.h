/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef CCRH_FUZZ_QUIET_CONSOLE_H
#define CCRH_FUZZ_QUIET_CONSOLE_H

#include <stdio.h>
#include <stdlib.h>

#include "host/console.h"

/* Counts errors from 0 again, and returns a stream that drops what is written to it. */
static inline FILE *open_quiet_console(void)
{
  static FILE *nowhere;
  if (!nowhere && !(nowhere = fopen("/dev/null", "w")))
    abort();
  open_console("fuzz", nowhere);
  return nowhere;
}

#endif
