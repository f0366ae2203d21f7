/* SPDX-License-Identifier: 0BSD */
#include <errno.h>

int errno;

/* For newlib's mathematical functions. */
int *__errno(void)
{
  return &errno;
}
