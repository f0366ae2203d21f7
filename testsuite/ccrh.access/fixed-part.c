/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What fixed-user.c reaches, and what stays behind when that moves. */
#pragma section r0_disp16
volatile char low_count = 3;
#pragma section zconst
const volatile short low_limit = 4;
#pragma section default
volatile int count = 10;
volatile char bytes[3] = {1, 2, 3};
const volatile int limit = 20;

__attribute__((noipa)) int add_count(int n)
{
  return n + count;
}

__attribute__((noipa)) int undeclared(void)
{
  return 42;
}
