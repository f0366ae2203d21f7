/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "expect.h"

enum { Z = 1, S = 2, OV = 4, CY = 8 };
unsigned flags;

/* Runs CODE with A in r6, B in r7 and the flags clear. Returns r10, and sets "flags". */
#define RUN(code, a, b)                                                                            \
  ({                                                                                               \
    unsigned result;                                                                               \
    __asm__ volatile("mov %2, r6\n mov %3, r7\n mov 0, r10\n ldsr r0, psw\n" code                  \
                     "\n stsr psw, %1\n mov r10, %0"                                               \
                     : "=r"(result), "=r"(flags)                                                   \
                     : "r"((unsigned)(a)), "r"((unsigned)(b))                                      \
                     : "r6", "r7", "r8", "r9", "r10", "r11", "lp", "psw", "memory");               \
    result;                                                                                        \
  })
