/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A program for moving-loader.c that uses fixed-part.c. Returns 0, or the failing line. */
#include <string.h>

#define CHECK(condition)                                                                           \
  if (!(condition))                                                                                \
  return __LINE__

#pragma section text
int add_count(int);
#pragma section r0_disp16
extern volatile char low_count;
#pragma section zconst
extern const volatile short low_limit;
#pragma section r0_disp32
extern volatile int count;
extern volatile char bytes[];
#pragma section const
extern const volatile int limit;
#pragma section default

extern char _S_text[], _S_sdata32_R[];
extern const char _S_pctext[], start_of_data[] __asm__("__s.data.R");
void _S_const(void);

int (*volatile callback)(int) = add_count;
volatile int *volatile counter = &count;
volatile int own = 5;

__attribute__((noipa)) int moving(void)
{
  return own;
}

#pragma inline_asm by_address, by_branch, odd_byte, never_called
static int by_address(const char *text)
{
  pushm r20, lp
  mov #_strlen, r10
  jarl [r10], lp
  mov r10, r20
  mov #_undeclared, r10
  jarl [r10], lp
  add r20, r10
  popm r20, lp
}
static int by_branch(void)
{
  push lp
  br over
  halt
over:
  jarl _moving, lp
  pop lp
}
static int odd_byte(void)
{
  $MACRO
  ld.b #_bytes + 1, r10
}
__attribute__((unused)) static int never_called(void)
{
  mov #_own, r10
}

int program(int one)
{
  count += one;
  low_count |= 4;
  bytes[1] = 9;
  own++;
  CHECK(add_count(1) == 12 && callback(2) == 13 && *counter == 11 && callback == add_count);
  CHECK(limit == 20 && low_limit == 4 && low_count == 7 && bytes[one] == 9);
  CHECK(by_address("abc") == 45 && by_branch() == 6 && odd_byte() == 9);
  volatile unsigned long edges[] = {(long)_S_text, (long)_S_pctext, (long)_S_sdata32_R,
                                    (long)start_of_data, (long)_S_const};
  CHECK(edges[0] == 0x100000 && edges[1] == 0x140000 && edges[2] == 0xfebd0000);
  CHECK(edges[3] == 0xfec08000 && edges[4] == 0x130000);
  return 0;
}
