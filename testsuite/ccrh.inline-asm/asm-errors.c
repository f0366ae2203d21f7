/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-modes -O0 {-O0 -save-temps} } */
#pragma inline_asm a, b, c, d, e, f, g, h /* { dg-warning "needs a GCC for the RH850" other } */
void a(void)
{
  nop
  frobnicate r6 /* { dg-error "'frobnicate' is no RH850 instruction" } */
}
void b(void)
{
  add 16, r6 /* { dg-error "'16' is out of range; this operand takes -16 to 15" } */
}
void c(void)
{
  prepare r20, 6 /* { dg-error "in steps of 4" } */
}
void d(void)
{
  mov r6, /* { dg-error "missing at the end" } */
}
void e(void)
{
again: nop /* { dg-note "first definition" } */
again: nop /* { dg-error "label 'again' is defined twice" } */
}
void f(void)
{
  .section "x", text /* { dg-error "'.section' is not supported" } */
}
void g(void)
{
  mov _x, r10 /* { dg-error "offset within its section" } */
}
void h(void)
{
  mov r6 /* { dg-error "wrong operands for 'mov'" } */
  nop
}
