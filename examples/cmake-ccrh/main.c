/* SPDX-License-Identifier: 0BSD */
#include "filter/filter.h"

#include <stdio.h>

void console_write(const char *text, int length);

int readings[] = {100, 100, 100, 100};

int main(void)
{
  char line[32];
  int level = 0;
  unsigned i;
  for (i = 0; i < sizeof readings / sizeof *readings; i++)
    level = filter_step(readings[i]);
  console_write(line, sprintf(line, "the level is %d\n", level));
  return 0;
}
