/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-ccrh {pic pirod} } */
void declared_later(void) {} /* { dg-section declared_later one.pctext } */
#pragma section pctext "one"
void declared_first(void), declared_later(void);
#pragma section two
void declared_first(void) {} /* { dg-section declared_first one.pctext } */
void only_defined(void) {} /* { dg-section only_defined two.pctext } */
const int constant = 1; /* { dg-section constant two.pcconst32 } */
int variable; /* { dg-section variable two.bss } */
void use(int *);
void automatic(void)
{
  int image[100] = {[0 ... 99] = 0x64636261}; /* { dg-string abcdabcdabcdabcd .pcconst32 } */
  use(image);
}
