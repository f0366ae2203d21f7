/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A program, in the common part of C and C++, whose placement no build flag may change. */
#include "placed.h"

#define KEPT __attribute__((used))

KEPT int from_header = 1;
KEPT int plain_zero = 0;
KEPT int plain;
#pragma section gp_disp16 "1st@x"
KEPT char third = 3;
KEPT short first = 1;
KEPT int second = 2;
KEPT char cleared[64];
#pragma section const "table"
extern const int table[];
KEPT const int table[] = {4, 5, 6};
KEPT const char *volatile text = "placed text";

#pragma section text "flash"
static int in_flash(int i)
{
  static volatile int calls;
  calls = calls + 1;
  return table[i] + second;
}
_Pragma("section default")

int main(void)
{
  volatile int i = 1;
  cleared[i] = text[i];
  return in_flash(i) != 7 || cleared[i] != 'l' || first + third + from_header + plain != 5;
}
