/* SPDX-License-Identifier: GPL-3.0-or-later */
void act(int);

#pragma section ram
void jumps(int n)
{
  switch (n) {
  case 0: act(4); /* fall through */
  case 1: act(9); break;
  case 2: act(1); /* fall through */
  case 3: act(7); break;
  case 4: act(2); /* fall through */
  case 5: act(8); break;
  case 6: act(3); act(3); break;
  }
}

static inline int looks_up(int n)
{
  switch (n) {
  case 0: return 14;
  case 1: return 92;
  case 2: return 65;
  case 3: return 35;
  case 4: return 89;
  case 5: return 79;
  default: return 0;
  }
}
int first_user(int n) { return looks_up(n); }

#pragma section boot
int second_user(int n) { return looks_up(n) + 1; }

/* { dg-empty *const } */
/* { dg-empty .rodata* } */
/* { dg-empty .text* } */
/* { dg-modes -O0 {-O2 -g} -Os {-O2 -ffunction-sections -fdata-sections} } */
