/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Built without the plugin. Moves the program's data, its code and constants, or both, wipes the
   place that they were linked for, and calls it. */
#include <string.h>

int program(int one);

static long move(char *start, long size, long distance)
{
  memcpy(start + distance, start, size);
  memset(start, 0xff, size);
  return distance;
}

int main(void)
{
  long code = MOVE_CODE ? move((char *)0x140000, 0x8000, 0x23454) : 0;
  long data = MOVE_DATA ? move((char *)0xfebd0000, 0x18000, 0x1c008) : 0;
  int (*volatile entry)(int) = (int (*)(int))((long)program + code);
  __asm__ volatile("add %0,gp; add %0,ep" : : "r"(data) : "psw", "memory");
  int line = entry(1);
  __asm__ volatile("sub %0,gp; sub %0,ep" : : "r"(data) : "psw", "memory");
  return line;
}
