/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-require rh850 } */
/* { dg-modes -O2 } */
#include <builtin.h>

void orders(void) /* { dg-insns orders {^di\nei\nnop\nhalt\nsynce\nsynci\nsyncm\nsyncp\njmp} } */
{
  __DI(), __EI(), __nop(), __halt(), __synce(), __synci(), __syncm(), __syncp();
}
void debugs(void) { __dbcp(), __dbtag(1023), __dbpush(6, 9); } /* { dg-insns debugs {^dbcp\ndbtag 1023\ndbpush r6-r9\njmp} } */
long linked(long *p) { return __ldlw(p); } /* { dg-insns linked {^ldl.w \[r6\], r10\njmp} } */
void conditional(long *p, long v) { __stcw(p, v); } /* { dg-insns conditional {^stc.w r7, \[r6\]\njmp} } */
void writes(unsigned long v) { __ldsr_rh(24, 13, v); } /* { dg-insns writes {^ldsr r6, [^,]+, 13\njmp} } */
long reads(void) { return __stsr_rh(0, 2); } /* { dg-insns reads {^stsr [^,]+, r10, 2\njmp} } */
long swaps(long a) { return __bsh(a); } /* { dg-insns swaps {^bsh r6, r10\njmp} } */
long searches(long a) { return __sch0l(a); } /* { dg-insns searches {^sch0l r6, r10\njmp} } */
long adds(long a, long b) { return __satadd(a, b); } /* { dg-insns adds {^satadd r7, r6, r10\njmp} } */
long multiplies(long a, long b) { return __mul32(a, b); } /* { dg-insns multiplies {^mul r7, r6, r10\njmp} } */
void sets(unsigned char *p) { __set1(p, 3); } /* { dg-insns sets {^set1 3, 0\[r6\]\njmp} } */

/* Without a barrier the first store would be dropped. */
void fenced(int *p) { *p = 1, __DI(), *p = 2, __EI(), *p = 3; } /* { dg-insns fenced {st.w.*di.*st.w.*ei.*st.w} } */
