/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-ccrh predefine } */
#ifndef __syncp
#error "builtin.h was not read"
#endif
/* The line table must be back in this file. */
int line[__LINE__ == 7 ? 1 : -1]; /* { dg-section line .bss } */
