/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The position-independent program that moving-loader.c moves. Returns 0, or the failing line. */
#define CHECK(condition)                                                                           \
  if (!(condition))                                                                                \
  return __LINE__
#define APART __attribute__((noipa))

int counter = 10;
static short history[40000];
static int (*chosen)(int);
#pragma section gp_disp16
volatile unsigned char near_gp = 3;
#pragma section gp_disp23
volatile short far_gp = -4;
#pragma section ep_disp4
volatile int near_ep = 5;
#pragma section ep_disp32
volatile char far_ep[3] = {6, 7, 8};
#pragma section pcconst16
const volatile short near_const = 16;
#pragma section pcconst23
const volatile int far_const[2] = {22, 23};
#pragma section default
const unsigned char squares[] = {0, 1, 4, 9, 16, 25};

static APART int twice(int n)
{
  return 2 * n;
}

APART int thrice(int n)
{
  return 3 * n;
}

static APART int by_jump_table(int n)
{
  switch (n) {
  case 0: return counter;
  case 1: return near_gp;
  case 2: return twice(far_gp);
  case 3: return near_ep++;
  case 4: return thrice(n);
  case 5: return far_ep[n - 4];
  case 6: return counter++;
  default: return -1;
  }
}

static APART const char *by_string_table(int n)
{
  switch (n) {
  case 0: return "zero";
  case 1: return "one";
  case 2: return "two";
  case 3: return "three";
  case 4: return "four";
  default: return "many";
  }
}

static APART int by_value_table(int n)
{
  switch (n) {
  case 0: return 17;
  case 1: return 4;
  case 2: return 99;
  case 3: return -8;
  case 4: return 51;
  default: return 0;
  }
}

static APART int by_label(int n)
{
  void *volatile target = n ? &&one : &&zero;
  goto *target;
zero:
  return 100;
one:
  return 101;
}

static APART int by_automatic_table(int n)
{
  int (*functions[])(int) = {twice, thrice, twice, thrice, twice, thrice, twice, thrice, twice};
  const char *texts[] = {"a", "b", "c", "d", "e", "f", "g", "h", "i", "j"};
  int *pointers[] = {&counter, &counter, &counter, &counter, &counter, &counter, &counter};
  short numbers[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
  return functions[n](*texts[n]) + *pointers[n] + numbers[n];
}

int program(int one)
{
  CHECK(counter == 10 && near_gp == 3 && far_gp == -4 && near_ep == 5 && far_ep[2] == 8);
  CHECK(near_const == 16 && far_const[one] == 23 && far_const[0] == 22 && squares[one + 3] == 16);
  history[39999] = 77;
  history[one] = 78;
  near_gp |= 4;
  far_ep[1] ^= 16;
  CHECK(history[39998 + one] + history[1] == 155 && near_gp == 7);
  chosen = one ? thrice : twice;
  CHECK(by_jump_table(one + 1) == -8 && by_jump_table(one + 4) == 23 && chosen(5) == 15);
  CHECK(by_string_table(one + 2)[4] == 'e' && by_value_table(one + 1) == 99);
  CHECK(by_label(one) == 101 && __func__[one] == 'r');
  volatile long long dividend = 1LL << 40;
  CHECK(dividend / (one + 1) == 1LL << 39 && __builtin_strlen(by_string_table(one)) == 3);
  CHECK(by_automatic_table(one) == 3 * 'b' + 10 + 2);
  return 0;
}
