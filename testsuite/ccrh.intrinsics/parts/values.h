/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "expect.h"

volatile long zero;
unsigned char bytes[2];
long word = 5;

/* A value that the compiler cannot fold. */
#define V(value) (zero + (int)(value))

int main(void)
{
  int count = 0;
  EXPECT(__satadd(V(0x7ffffff0), V(100)) == 0x7fffffff && __satadd(V(-3), V(1)) == -2);
  EXPECT(__satsub(V(-0x7ffffff0), V(100)) == -0x7fffffff - 1 && __satsub(V(5), V(7)) == -2);
  EXPECT(__bsh(V(0x11223344)) == 0x22114433 && __bsw(V(0x11223384)) == (int)0x84332211);
  EXPECT(__hsw(V(0x11228344)) == (int)0x83441122);
  EXPECT(__mul32(V(-0x40000001), V(8)) == -3 && __mul32u(V(0xc0000000), V(8)) == 6);
  EXPECT(__sch1l(V(0x00800000)) == 9 && __sch1l(V(0)) == 0 && __sch1l(V(-1)) == 1);
  EXPECT(__sch0l(V(0xff000000)) == 9 && __sch0l(V(-1)) == 0);
  EXPECT(__sch1r(V(0x80000000)) == 32 && __sch1r(V(0)) == 0);
  EXPECT(__sch0r(V(7)) == 4 && __sch0r(V(-1)) == 0);
  EXPECT(__clipb(V(200)) == 127 && __clipb(V(-200)) == -128 && __clipb(V(-5)) == -5);
  EXPECT(__cliph(V(40000)) == 32767 && __clipbu(V(-1)) == 255 && __cliphu(V(9)) == 9);

  __set1(&bytes[count++], 7), __set1(bytes, V(1)), __not1(bytes, 0), __clr1(bytes, V(7));
  __not1(bytes, count++ + 1), __clr1(bytes, 1);
  EXPECT(bytes[0] == 5 && bytes[1] == 0 && count == 2);
  EXPECT(__caxi(&word, 4, 9) == 5 && word == 5 && __caxi(&word, 5, 9) == 5 && word == 9);

  bytes[0] = 0x8f;
  __set_il_rh(6, bytes), __set_il_rh(0, bytes), __set_il_rh(-3, bytes);
  EXPECT(bytes[0] == 0x45);
  __set_il_rh(-1, bytes), __set_il_rh(-2, bytes);
  EXPECT(bytes[0] == 0x85);

  __ldsr(16, 0x1234);
  __ldsr_rh(0, 0, V(0x5678));
  __DI(), __nop(), __EI();
  EXPECT(__stsr_rh(16, 0) == 0x1234 && __stsr(0) == 0x5678);
  return 0;
}

#ifndef __v850__
#ifdef __cplusplus
extern "C" {
#endif
static unsigned long system_registers[32][32];
void ccrh_ldsr(long id, long group, unsigned long value) { system_registers[id][group] = value; }
unsigned long ccrh_stsr(long id, long group) { return system_registers[id][group]; }
void ccrh_DI(void) {}
void ccrh_EI(void) {}
#ifdef __cplusplus
}
#endif
#endif
