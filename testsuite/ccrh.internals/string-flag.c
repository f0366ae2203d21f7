/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The first string is inlined into a function whose own strings are placed. */
/* { dg-ccrh defaults=gcc } */
/* { dg-modes {-O2 -fno-merge-constants} {-O2 -fno-merge-constants -flto -flinker-output=nolto-rel -r -nostdlib} } */
/* { dg-do link } */
static const char *outside(void) { return "left to GCC"; }

#pragma section const "placed"
const char *choose(int which) { return which ? outside() : "by the pragma"; }
/* { dg-string {left to GCC} .rodata } */
/* { dg-string {by the pragma} placed.const } */
