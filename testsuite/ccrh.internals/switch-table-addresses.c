/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A table of these addresses would be a read-only variable of 20 bytes, which nothing relocates. */
/* { dg-require rh850 } */
/* { dg-ccrh pid } */
/* { dg-modes -O2 } */
extern int a, b, c, d, e;

int *pick(int n)
{
  switch (n) {
  case 0: return &a;
  case 1: return &b;
  case 2: return &c;
  case 3: return &d;
  case 4: return &e;
  default: return 0;
  }
}
/* { dg-insns pick {(movhi [^\n]*gp.*){5}} } */
