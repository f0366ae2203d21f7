/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-require rh850 } */
/* { dg-do run } */
/* { dg-modes -O0 {-O2 -g} {-Os -save-temps -Werror} {-O2 -flto} {-Os -msoft-float -mlong-calls} {-O2 -flto=2 -flto-partition=max} } */
#include <stdint.h>
#include "expect.h"

#define STEP 3
#define TWICE(reg) add reg, reg

#pragma inline_asm (sum, scaled(size=8), wide, narrow, real, count_down, many, early)
#pragma inline_asm stacks, calls, changes_r2, pair_sum, with_macros

/* An address in a body must be constant. */
#ifndef __PID
#pragma inline_asm loads, big
#endif
#ifndef __PIC
#pragma inline_asm table_of
#endif

static int sum(int a, int b) { ADD r6, R7 ; it's the sum
                               Mov r7, r10 }

int scaled(int a)
{
#if STEP > 2 /* a C comment */
  addi STEP, r6, r10 // another
#else
  not an instruction
#endif
  TWICE(r10)
  add INT8_C(1), r10
}

static long long wide(char a, long long b)
{
  add r6, r7
  adf c, r0, r8, r11
  mov r7, r10
}

static signed char narrow(signed char a, unsigned short b)
{
  sar 24, r6
  add r7, r6
  mov r6, r10
}

static float real(float a)
{
  movhi 0x8000, r0, r10
  xor r6, r10
}

static int count_down(int n)
{
  .local again
  mov 0, r10
again: add r6, r10
  add -1, r6
  bnz again
  br done
  mov 0, r10
done:
}

static int many(int a, int b, int c, int d, int e, int f)
{
  ld.w 0[sp], r10
  ld.w 4[sp], r11
  sub r11, r10
  add r9, r10
}

struct pair { int a, b; };
static int pair_sum(struct pair p)
{
  add r6, r7
  mov r7, r10
}

static int early(int a)
{
  mov 1, r10
  cmp 0, r6
  bz zero_
  jmp [lp]
zero_:
  mov 2, r10
}

#ifndef __PID
static int loads(void)
{
  movhi HIGHW1(#_words + 4), r0, r1
  ld.w LOWW(#_words + 4)[r1], r10
  mov #_words, r6
  ld.w [r6], r6
  add r6, r10
}
static int words[2] = {100, 20};
#endif

static int stacks(int a)
{
  push r20
  pushm r21, r22
  mov sp, r10
  prepare r23, r25-r26, 16
  sub sp, r10
  mov r6, r20
  dispose 16, r23, r25-r26
  popm r21, r22
  add r20, r10
  pop r20
}

static int helper(int a) { return a * 7; }

static int calls(int a)
{
  prepare lp, 0
  jarl _helper, lp
  dispose 0, lp
}

int changes_r2(void)
{
  mov 9, r2
  mov r2, r10
}

#ifndef __PID
static int big(int a)
{
  $MACRO
  add 0x12345, r6
  ld.w #_words, r10
  add r6, r10
}
#endif

#ifndef __PIC
static int table_of(int i)
{
  mov #values, r10
  add r6, r10
  ld.bu 0[r10], r10
  br past
values: .db 5, 'a', "bc"
past:
}
#endif

static int with_macros(int a)
{
STEPS .set 1 | 2 + 4
add_to .macro amount, reg
  .local skip
  cmp 0, reg
  bz skip
  add amount, reg
skip:
  .endm
  .rept 2
  add_to STEPS, r6
  .endm
$if STEPS == 7 && STEP > 2
  mov r6, r10
$else
  mov 0, r10
$endif
}

static int keeps_r2(int (*volatile function)(void))
{
  int before, after;
  __asm__ volatile("mov r2, %0" : "=r"(before));
  int result = function();
  __asm__ volatile("mov r2, %0" : "=r"(after));
  return result == 9 && before == after;
}

int main(void)
{
  int (*volatile pointer)(int) = scaled;
  volatile int four = 4;
  volatile long long large = 0x1ffffffffLL;
  volatile float half = 0.5f;
  EXPECT(sum(sum(1, 2), sum(four, 8)) == 15);
  /* A library call for one argument must not overwrite the other, nor a result. */
  EXPECT(sum(four, (int)(half * 6)) + (int)(half * 4) == 9);
  EXPECT(scaled(1) == 9 && pointer(2) == 11);
  EXPECT(wide(2, large) == 0x200000001LL);
  EXPECT(narrow(-1, 0x100) == -1);
  EXPECT(real(1.5f) == -1.5f);
  EXPECT(count_down(four) + count_down(3) == 16);
  EXPECT(many(0, 0, 0, 100, 30, 5) == 125);
  EXPECT(pair_sum((struct pair){3, 4}) == 7);
  EXPECT(early(1) == 1 && early(0) == 2);
  EXPECT(with_macros(1) == 15 && with_macros(0) == 0);
  EXPECT(stacks(1000) == 1028);
  EXPECT(calls(four) == 28);
  EXPECT(changes_r2() == 9 && keeps_r2(changes_r2));
#ifndef __PID
  words[1]++;
  EXPECT(loads() == 121);
  EXPECT(big(1) == 0x12345 + 101);
#endif
#ifndef __PIC
  EXPECT(table_of(0) == 5 && table_of(1) == 'a' && table_of(3) == 'c');
#endif
  return 0;
}
