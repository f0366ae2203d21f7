/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-require gcc13 } */
/* { dg-ccrh dialect=ccrh } */
enum chosen : unsigned { CHOSEN };
char stays_unsigned[(long long)(enum chosen)-1 > 0 ? 2 : 1]; /* { dg-size stays_unsigned 2 } */
