/* SPDX-License-Identifier: GPL-3.0-or-later */
/* System registers, exceptions, and the instructions that change nothing on one core. */
/* { dg-require full-simulator } */
/* { dg-do run } */
/* { dg-modes -O1 } */
#include "parts/run.h"

enum { ID = 0x20, EP = 0x40, NP = 0x80, EBV = 0x8000, CU0 = 0x10000, CU1 = 0x20000 };

/* Each of these shares most of its bits with di, ei, jarl or dbtrap. */
#define CHANGES_NOTHING(code)                                                                      \
  EXPECT(RUN(code "\n add r6, r10", 5, 0) == 5 && flags == 0 &&                                    \
         RUN("ldsr r6, psw\n" code, ID | Z, 0) == 0 && flags == (ID | Z))

/* The handlers of fetrap and trap, and a table for syscall. Each returns the cause in r10. */
__asm__(".text\n .balign 512\n vectors: .space 0x30\n"
        "stsr feic, r10\n stsr psw, r8\n feret\n .balign 16\n"
        "ei_handler: stsr eiic, r10\n stsr psw, r8\n eiret\n .balign 4\n"
        "calls: .word ei_handler - calls, negates - calls\n"
        "negates: mov -1, r10\n eiret");
#define WITH_VECTORS "mov hilo(vectors), r8\n ldsr r8, 3, 1\n ldsr r6, psw\n"
#define WITH_CALLS "mov hilo(calls), r8\n ldsr r8, 12, 1\n ldsr r6, 11, 1\n"

int main(void)
{
  RUN("ldsr r6, 16, 1\n ldsr r7, 16, 31\n ldsr r0, 16", 11, 22);
  EXPECT(RUN("stsr 16, r10, 1", 0, 0) == 11 && RUN("stsr 16, r10, 31", 0, 0) == 22);
  EXPECT(RUN("stsr 16, r10", 0, 0) == 0);
  EXPECT(RUN("ldsr r6, 5, 2", 15, 0) == 0 && flags == 0);

  RUN("mov hilo(1f), r8\n ldsr r8, fepc\n ldsr r6, fepsw\n feret\n 1:", CU0 | CY, 0);
  EXPECT(flags == (CU0 | CY));
  RUN("mov hilo(1f), r8\n ldsr r8, eipc\n ldsr r6, eipsw\n eiret\n 1:", CU0 | S, 0);
  EXPECT(flags == (CU0 | S));
  RUN("mov hilo(1f), r8\n ldsr r8, ctpc\n ldsr r6, ctpsw\n ldsr r7, psw\n ctret\n 1:", Z, CU0 | ID);
  EXPECT(flags == (CU0 | ID | Z));
  static unsigned word = 3;
  EXPECT(RUN("ldsr r7, psw\n caxi [r6], r0, r10", &word, CU1) == 3);

  EXPECT(RUN(WITH_VECTORS "trap 3", EBV, 0) == 0x43 && flags == EBV);
  EXPECT(RUN(WITH_VECTORS "fetrap 2", EBV, 0) == 0x32 && flags == EBV);
  EXPECT(RUN(WITH_VECTORS "fetrap 2\n mov r8, r10", EBV, 0) == (EBV | NP | EP | ID));
  EXPECT(RUN(WITH_CALLS "syscall 1", 1, 0) == -1U);
  EXPECT(RUN(WITH_CALLS "syscall 200", 1, 0) == 0x8000 + 200 && flags == 0);

  CHANGES_NOTHING("synce");
  CHANGES_NOTHING("synci");
  CHANGES_NOTHING("syncm");
  CHANGES_NOTHING("syncp");
  CHANGES_NOTHING("snooze");
  CHANGES_NOTHING("dbcp");
  CHANGES_NOTHING("dbtag 1023");
  CHANGES_NOTHING("dbpush r6-r10");
  CHANGES_NOTHING("cache chbii, [r7]");
  CHANGES_NOTHING("cache cildi, [r7]");
  CHANGES_NOTHING("pref prefi, [r7]");
  return 0;
}
