/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-ccrh dialect=ccrh } */
/* { dg-modes {-O0 -Wno-unused} } */
struct point { int x, y; } one = 1; /* { dg-error "invalid initializer" } */
int table[2] = 0 + 1; /* { dg-error "invalid initializer" } */
int defined = 1;
static int defined; /* { dg-error "static declaration of 'defined' follows" } */
void distance(char *a, int *b) { (void)(a - b); } /* { dg-error "invalid operands" } */
int measured(void);
float measured(void); /* { dg-error "conflicting types for 'measured'" } */
