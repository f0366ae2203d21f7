/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-ccrh asm=renesas } */
volatile int flag;

void wrong(void)
{
  __asm("nop");
  __asm("nop\n mov r6"); /* { dg-error "wrong operands for 'mov'" } */
}

void across(void)
{
  __asm("again:");
  flag = 0;
  __asm("bz again"); /* { dg-error "C code stands between this statement and its label 'again'" } */
}

void returns(void)
{
  __asm("jmp [lp]"); /* { dg-error "would skip the end of 'returns'" } */
}
