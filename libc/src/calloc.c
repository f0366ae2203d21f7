/* SPDX-License-Identifier: 0BSD */
/* On its own, so that it serves a program's own malloc too. */
#include <stdlib.h>
#include <string.h>

void *calloc(size_t count, size_t size)
{
  size_t total;
  void *block = __builtin_mul_overflow(count, size, &total) ? NULL : malloc(total);
  return block ? memset(block, 0, total) : NULL;
}
