/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-ccrh dialect=ccrh } */
/* { dg-modes -O0 {-O2 -save-temps} } */
struct block { char first, second[5]; } block;
#define MEMBER(name) block.##name
char kept[sizeof MEMBER(second)]; /* { dg-size kept 5 } */
