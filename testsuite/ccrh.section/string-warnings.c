/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The literal is replaced only after the front end has checked it. */
#include <stdio.h>
#pragma section s
void report(long value)
{
  printf("%d\n", value); /* { dg-warning "expects argument of type 'int'" } */
}
_Static_assert(sizeof "four" == 5, "a literal stays a literal");
