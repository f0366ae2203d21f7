/* SPDX-License-Identifier: 0BSD */
#ifndef __CCRH_SETJMP_H
#define __CCRH_SETJMP_H

#include <bits/library.h>

typedef int jmp_buf[14];

__CCRH_BEGIN
int setjmp(jmp_buf) __attribute__((__returns_twice__));
void longjmp(jmp_buf, int) __CCRH_NORETURN;
__CCRH_END
#define setjmp setjmp

#endif
