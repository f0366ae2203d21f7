/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-ccrh Xsection=const=zconst23 } */
void use(const void *);
#define LONG(text) text text text text text text text text text text text text text text text text

#pragma section moved
void automatic(void)
{
  char text[] = LONG("an initial image of text "); /* { dg-string "an initial image of text an initial" .const } */
  use(text);
  int numbers[100] = {[0 ... 99] = 0x64636261}; /* { dg-string abcdabcdabcdabcd .const } */
  use(numbers);
}

int constant_automatic(int i)
{
  const int numbers[100] = {[0 ... 99] = 0x68676665}; /* { dg-string efghefghefghefgh .const } */
  return numbers[i];
}
/* { dg-empty moved.zconst23 } */
/* { dg-empty .rodata* } */
