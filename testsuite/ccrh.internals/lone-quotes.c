/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-require rh850 } */
#pragma inline_asm pause
void pause(void)
{
  nop ; it's a comment
}
/* { dg-insns pause {^nop\n} } */
