/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A caller finds ep as it left it, however a callee that uses it ends. */
/* { dg-require rh850 } */
/* { dg-do run } */
/* { dg-ccrh compact } */
#include "expect.h"

#include <setjmp.h>

#define KEPT __attribute__((noipa))
#define FILL(p, n) ((p)[0] = n, (p)[1] = n, (p)[2] = n, (p)[3] = n, (p)[4] = n, (p)[5] = n, (p)[6] = n, (p)[7] = n)

static volatile int inner[8];
static jmp_buf library_point;
static void *builtin_point[5];

static KEPT void leave_by_library(void) { longjmp(library_point, 1); }
static KEPT void leave_by_builtin(void) { __builtin_longjmp(builtin_point, 1); }

/* { dg-insns use_ep_and_leave {\[ep\]} } */
KEPT void use_ep_and_leave(volatile int *p, void (*leave)(void))
{
  FILL(p, 1), FILL(p, 2);
  leave();
  FILL(p, 3);
}

static KEPT void by_library(void)
{
  if (!setjmp(library_point))
    use_ep_and_leave(inner, leave_by_library);
}

static KEPT void by_builtin(void)
{
  if (!__builtin_setjmp(builtin_point))
    use_ep_and_leave(inner, leave_by_builtin);
}

/* Its assembly keeps main from using ep. */
static inline __attribute__((always_inline)) unsigned read_ep(void)
{
  unsigned value;
  __asm__ volatile("mov ep, %0" : "=r"(value));
  return value;
}

int main(void)
{
  unsigned before = read_ep();
  by_library();
  EXPECT(read_ep() == before && inner[7] == 2);
  by_builtin();
  EXPECT(read_ep() == before);
  return 0;
}
