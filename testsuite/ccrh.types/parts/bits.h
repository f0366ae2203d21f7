/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "expect.h"

struct right { unsigned low : 4, rest : 28; };
#pragma bit_order left
struct left {
  unsigned char first : 1, second : 3, : 2, last : 2;
  unsigned char plain;
  unsigned short high : 8, low : 8;
  int sign : 5, : 11, half : 16;
  unsigned partial : 3;
};
typedef union { unsigned char top : 2; unsigned char whole; } either;
struct nested { char c; struct { unsigned long long top : 40, bottom : 24; } inner; };
#pragma bit_order
struct again { unsigned low : 4, rest : 28; };

static int holds(const volatile void *object, const char *bytes, int count)
{
  for (int i = 0; i < count; i++)
    if (((const volatile char *)object)[i] != bytes[i])
      return 0;
  return 1;
}

#define VALUES {1, 2, 3, 0x55, 0x12, 0x34, -2, 0x789a - 0x7000, 5}
#define BYTES "\xa3\x55\x34\x12\x9a\x08\x00\xf0\x00\x00\x00\xa0"
struct left global = VALUES;
const struct left table[2] = {{0, 0, 0, 0, 0, 0, 0, 0, 0}, VALUES};
volatile struct left stored;
struct nested nested = {0, {0x0102030405, 0x060708}};
either one = {1};
struct right right = {1, 0};
struct again again = {1, 0};
volatile int index_one = 1;

int main(void)
{
  static struct left local = VALUES;
  struct left automatic[4] = {VALUES, VALUES, VALUES, VALUES};
  EXPECT(holds(&global, BYTES, 12) && holds(&table[1], BYTES, 12) && holds(&local, BYTES, 12));
  EXPECT(automatic[index_one].second == 2 && automatic[index_one].sign == -2);
  EXPECT(table[1].last == 3 && table[1].high == 0x12 && table[index_one].partial == 5);
  stored.first = 1, stored.second = 2, stored.last = 3, stored.plain = 0x55, stored.high = 0x12;
  stored.low = 0x34, stored.sign = -2, stored.half = 0x89a, stored.partial = 5;
  EXPECT(holds(&stored, BYTES, 12));
  global.second++, global.partial = 2, global.sign = 1;
  EXPECT(holds(&global, "\xb3\x55\x34\x12\x9a\x08\x00\x08\x00\x00\x00\x40", 12));
  EXPECT(holds(&nested.inner, "\x08\x07\x06\x05\x04\x03\x02\x01", 8));
  EXPECT(holds(&one, "\x40", 1) && holds(&right, "\1\0\0\0", 4) && holds(&again, "\1\0\0\0", 4));
  return 0;
}
