/* SPDX-License-Identifier: 0BSD */
/* The path is as loose as Windows allows. */
#include "drivers\Gauge.h"

#include <stdio.h>

void console_put(const char *text, int length);

int main(void)
{
  char line[48];
  console_put(line, sprintf(line, "%s: %.1f litres, from %s\n", TANK, gauge_litres(512), __FILE__));
  return 0;
}
