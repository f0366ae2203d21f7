/* SPDX-License-Identifier: 0BSD */
#include <stdlib.h>

/* The status by which a shell knows SIGABRT. */
void abort(void)
{
  _Exit(134);
}
