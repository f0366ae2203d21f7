/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma section o
extern int d3, b3;
void f3(void);
int f1(void) { f3(); return d3 + b3; }
char d1 = 1;
long long d2 = 2;
int d3 = 3;
char b1;
static volatile short b2;
int b3;
const int c1[2] = {1, 2};
__attribute__((used)) static const int c2[2] = {1, 2};
const char c3 = 3;
int f2(void) { return b2; }
void f3(void) { b2 = 1; }
/* { dg-order d1 d2 d3 } */
/* { dg-order b1 b2 b3 } */
/* { dg-order c1 c2 c3 } */
/* { dg-order f1 f2 f3 } */
