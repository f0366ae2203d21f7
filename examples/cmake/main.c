/* SPDX-License-Identifier: 0BSD */
#include <stdio.h>

#include "odometer.h"

int main(void)
{
  unsigned metres = add_revolutions(21);
  printf("%u metres\n", metres);
  return metres != 1042;
}
