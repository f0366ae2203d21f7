/* SPDX-License-Identifier: 0BSD */
/* A linear congruential generator, whose high bits are the good ones. */
#include <stdlib.h>

/* The seed less one, so that it starts as 1 with no initialised data. */
static unsigned long state;

void srand(unsigned seed)
{
  state = seed - 1;
}

int rand(void)
{
  unsigned long next = (state + 1) * 1664525 + 1013904223;
  state = next - 1;
  return (int)(next >> 17);
}
