/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An empty structure takes no slot, and the arguments after it still go in registers. */
/* { dg-require rh850 } */
/* { dg-do run } */
/* { dg-ccrh abi=ccrh } */
/* { dg-options -Wl,--defsym=__abi_ccrh_needs_its_own_C_library__link_with_ccrh_link=0 } */
#include <stdarg.h>

struct empty {};

static __attribute__((noipa)) int add(int first, ...)
{
  va_list rest;
  va_start(rest, first);
  va_arg(rest, struct empty);
  first += va_arg(rest, int);
  va_end(rest);
  return first;
}

int main(void) { return add(1, (struct empty){}, 20) != 21; }
