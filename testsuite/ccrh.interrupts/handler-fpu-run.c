/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A handler that compares floats leaves the interrupted program's FPU flags alone. */
/* { dg-require full-simulator } */
/* { dg-do run } */
/* { dg-modes {-O2 -mhard-float} } */
#include "expect.h"

volatile float small = 1, large = 2;
volatile int seen;

#pragma interrupt saves(fpu=true), loses(fpu=false)
void saves(void) { seen += large < small; }
void loses(void) { seen += large < small; }

/* Interrupts a comparison before its result is read. */
static int is_still_less(void handler(void))
{
  int less;
  __asm__ volatile("mov hilo(1f), %0\n ldsr %0, eipc\n cmpf.s olt, %1, %2, 0\n jmp [%3]\n"
                   "1: trfsr 0\n setf z, %0"
                   : "=&r"(less)
                   : "r"(small), "r"(large), "r"(handler)
                   : "psw", "memory");
  return less;
}

int main(void)
{
  EXPECT(is_still_less(saves));
  EXPECT(!is_still_less(loses));
  EXPECT(seen == 0);
  return 0;
}
