/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-modes -O2 } */
#pragma section text "code"
int pick(int n)
{
  switch (n) {
  case 0: return 0x41414141;
  case 1: return 0x42424242;
  case 2: return 0x47474747;
  case 3: return 0x44444444;
  case 4: return 0x5a5a5a5a;
  default: return 0;
  }
}
/* { dg-string AAAABBBBGGGGDDDDZZZZ code.text } */
