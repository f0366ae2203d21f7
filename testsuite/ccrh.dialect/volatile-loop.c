/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Stock GCC 12 writes the register once more after the loop. */
/* { dg-require rh850 } */
/* { dg-modes -O2 -O3 } */

/* { dg-insns send {st\.h} } */
/* { dg-no-insns send {st\.h.*st\.h} } */
void send(int *sum, int count)
{
  while (count--) {
    *sum += count;
    *(volatile short *)0xffffe006 = 1;
  }
}
