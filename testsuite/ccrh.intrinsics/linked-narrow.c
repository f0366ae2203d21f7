/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The simulator lacks these instructions, so only what stands for them on a PC is run. */
/* { dg-require native } */
/* { dg-do run } */
#include <builtin.h>

int main(void)
{
  unsigned char bytes[2] = {0x80, 1};
  unsigned short halves[2] = {0x8000, 1};
  if (__ldlbu(bytes) != 0x80 || __ldlhu(halves) != 0x8000)
    return 1;
  if (__stcb(bytes, 0xfe) != 1 || __stch(halves, 0xfedc) != 1)
    return 2;
  return bytes[0] != 0xfe || bytes[1] != 1 || halves[0] != 0xfedc || halves[1] != 1;
}
