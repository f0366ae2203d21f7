/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-ccrh dialect=ccrh } */
long distance(char *a, unsigned char *b) { return a - b; } /* { dg-warning "unlike pointers" } */
unsigned char *later;
char restored[(__typeof__(*later))-1]; /* { dg-size restored 255 } */
