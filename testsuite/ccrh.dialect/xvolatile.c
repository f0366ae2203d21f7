/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-require rh850 } */
/* { dg-ccrh Xvolatile } */
/* { dg-modes -O2 } */
extern int outside;
static int here;
int array[4];
struct { int member; } record;
void take(int *);

int scalars(void) { return outside + outside + here + here; } /* { dg-insns scalars {(ld\.w.*){4}} } */
void stores(void) { record.member = 1; record.member = 2; } /* { dg-insns stores {st\.w.*st\.w} } */
int elements(int i) { return array[i] + array[i] + *(array + i) + *(array + i); } /* { dg-insns elements {(ld\.w.*){4}} } */
void address(void) { take(&outside); take(array); }
int local(void) { static int count = 4; return count + count; } /* { dg-no-insns local {ld\.w.*ld\.w} } */
