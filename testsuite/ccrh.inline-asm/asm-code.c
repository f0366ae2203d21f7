/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-require rh850 } */
/* { dg-modes -O0 {-O2 -g} {-Os -mgcc-abi} {-O2 -fstack-protector-explicit -fno-inline} } */
#pragma inline_asm sleeps, dropped, frames, names, switches
void sleeps(int unused) /* { dg-insns sleeps {^snooze\njmp \[lp\]$} } */
{
  snooze
}

static void dropped(void) /* { dg-section dropped {} } */
{
  pushsp r6-r9
  syncp
  popsp r6-r9
}

void caller(void) /* { dg-insns caller {pushsp r6-r9\nsyncp\npopsp r6-r9\n.*snooze} } */
{ /* { dg-no-insns caller jarl } */
  dropped();
  sleeps(0);
}

void frames(void) /* { dg-insns frames {^prepare \{r20 - r21, lp\}, 19, sp\ndispose 19, \{r20 - r21, lp\}} } */
{
  prepare r20, r21, \
          lp, 76, sp
  dispose 76, r20, r21, lp
}

void names(void) /* { dg-section names .text } */
{
  mov # __s.my@data.bss, r6
  .public _entry
_entry:
  jr _elsewhere
}

void switches(void) /* { dg-warning {may change r2[^\n]*-mno-app-regs} } */
{
  ld.w 0[sp], r2
  jmp [r6]
}

#pragma inline_asm may_leave
void may_leave(void) /* { dg-warning {may change r2[^\n]*-mno-app-regs} } */
{
  mov r6, r2
  cmp 0, r2
  bz _elsewhere
}
