/* SPDX-License-Identifier: GPL-3.0-or-later */
/* All that is more than one load or store. */
#include "expect.h"

#define PRAGMA(text) _Pragma(#text)
#define SECTION(attribute) PRAGMA(section attribute)
#define APART static __attribute__((noipa)) void

SECTION(ATTRIBUTE)
static volatile unsigned char bytes[4] = {0x00, 0xff, 0x0f, 0xf0};
static unsigned flags = 0x00ff0000;
static long long wide = 0x1122334455667788;
static double real = 2.5;
static short row[6] = {1, 2, 3, 4, 5, 6};
static int for_asm = 7;
static struct {
  unsigned low : 3, one : 1, middle : 12, high : 1;
} fields;
static struct __attribute__((packed)) {
  char first;
  int odd;
} packed = {1, 0x01020304};
SECTION(default)

APART change_bits(void)
{
  bytes[0] |= 2;
  bytes[1] &= ~0x80;
  bytes[2] ^= 1;
  bytes[3] |= 1;
  fields.one = fields.high = 1;
  fields.middle = 0xabc;
}

APART set_high_bit(void)
{
  flags |= 1U << 26;
}

APART clear_middle_bit(void)
{
  flags &= ~(1U << 17);
}

APART change_the_rest(int i)
{
  wide += 0xffffffffLL;
  real *= 2;
  row[i] = row[i + 1] + row[i - 2];
  packed.odd += 0x10101010;
  for (short *p = row + 4; p != row + 6; p++)
    *p = -*p;
}

APART use_in_asm(void)
{
  int loaded, *address;
  __asm__("ld.w %1,%0" : "=r"(loaded) : "m"(for_asm));
  __asm__("st.w %1,%0" : "=m"(for_asm) : "r"(loaded + 1));
  __asm__("add 2,%0" : "+r"(for_asm) : : "psw");
  __asm__("mov %1,%0" : "=r"(address) : "r"(&for_asm));
  EXPECT(address == &for_asm);
}

int main(void)
{
  change_bits();
  set_high_bit();
  clear_middle_bit();
  change_the_rest(2);
  use_in_asm();
  EXPECT(bytes[0] == 2 && bytes[1] == 0x7f && bytes[2] == 0x0e && bytes[3] == 0xf1);
  EXPECT((bytes[1] & 0x40) && !(bytes[3] & 2));
  EXPECT(flags == 0x04fd0000 && for_asm == 10);
  EXPECT(fields.low == 0 && fields.one && fields.middle == 0xabc && fields.high);
  EXPECT(wide == 0x1122334555667787 && real == 5 && packed.first == 1 && packed.odd == 0x11121314);
  EXPECT(row[2] == 5 && row[3] == 4 && row[4] == -5 && row[5] == -6);
  __builtin_puts("done");
  return 0;
}
