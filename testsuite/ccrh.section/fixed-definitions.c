/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-ccrh {pic pirod pid} } */
/* { dg-modes -O0 } */
void use(const void *);
int covered_later;
#pragma section r0_disp16
extern int declared, covered_first;
extern int covered_later; /* { dg-error "'covered_later' cannot be defined under attribute 'r0_disp16'" } */
void with_local(void)
{
  static int local; /* { dg-error "'local' cannot be defined" } */
  use(&local);
}
#pragma section text
void function(void), declared_function(void);
#pragma section text default
#pragma section const
extern const int limit;
const char *text(void)
{
  int image[] = {1, 2, 3, 4, 5, 6, 7, 8, 9};
  use(image);
  return "text"; /* { dg-error "a string cannot stand under attribute 'const' with '-fplugin-arg-ccrh-pirod'" } */
}
#pragma section default
int covered_first; /* { dg-error "'covered_first' cannot be defined" } */
void function(void) {} /* { dg-error "'function' cannot be defined under attribute 'text' with '-fplugin-arg-ccrh-pic'" } */
