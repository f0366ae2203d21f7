/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-do link } */
/* { dg-ccrh predefine } */
void __nop(void); /* { dg-warning "is an intrinsic" } */
int main(void) { __nop(); return 0; }
