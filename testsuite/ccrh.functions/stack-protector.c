/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-do run } */
/* { dg-modes -O0 {-O2 -g} {-O2 -flto} {-Os -fstack-protector-explicit} } */
volatile int length;

#pragma stack_protector fills(num=0x12345678)
static void fills(void)
{
  char buffer[8];
  char *volatile cursor = buffer;
  for (int i = 0; i < length; i++)
    cursor[i] = 1;
}

void __stack_chk_fail(void) { __builtin_exit(length == 8); }

int main(void)
{
  length = 8;
  fills();
  length = 9;
  fills();
  return 1;
}
