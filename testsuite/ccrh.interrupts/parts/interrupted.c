/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The program that a handler interrupts. KEPT is a mask of the system registers that must last. */
#include "expect.h"

enum { EIPC = 32, EIPSW, FEPC, FEPSW, PSW = 37, FPSR, FPEPC, EIIC = 45, FEIC, CTPC = 48, CTPSW };

unsigned before[64], after[64];
volatile unsigned seen, way;
void enter_ei(void), enter_fe(void);

int main(void)
{
  for (way = 0; way < 3; way++) {
    for (unsigned i = 1; i < 64; i++)
      before[i] = 0x1010100 * i + 2;
    before[EIPSW] = 5, before[FEPSW] = 10, before[CTPSW] = 3, before[FPSR] = 0x20000;
    seen = 0;
    IS_FE ? enter_fe() : enter_ei();
    for (unsigned i = 1; i < 64; i++)
      if ((i < 32 || (KEPT >> (i - 32) & 1)) && after[i] != before[i]) {
        __builtin_printf("word %u changed\n", i);
        return 1;
      }
    EXPECT((after[PSW] & 0xff) == before[IS_FE ? FEPSW : EIPSW]);
    EXPECT(seen == (SEEN));
  }
  return 0;
}
