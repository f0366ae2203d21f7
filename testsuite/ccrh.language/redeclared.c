/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-do run } */
/* { dg-ccrh predefine } */
/* { dg-modes {-O0 -Wno-implicit-function-declaration} {-O2 -g -Wno-implicit-function-declaration} {-Os -flto -Wno-implicit-function-declaration} } */
#include "expect.h"

static int total;
static void add(int amount);

static void early(void)
{
  store(200, 3);
}

static void add(int amount, unsigned char times) /* { dg-warning "'add' is declared again with another type" } */
{
  total += amount * times;
}

void store(unsigned char amount, short times) /* { dg-warning "'store' is declared again with another type" } */
{
  total = amount * times;
}

int main(void)
{
  early();
  add(5, 2);
  EXPECT(total == 610);
  store(1, 2);
  EXPECT(total == 2);
  return 0;
}
