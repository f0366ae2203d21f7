/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-ccrh Xmulti_level=1 } */
void for_all(void);
extern int common;
#pragma pmodule pm0
void on_second(void);
extern int of_second;
#pragma pmodule pm1
void on_first(void);
int *pointer = &of_second; /* { dg-warning "'pointer' of core pm1 uses 'of_second' of core pm0" } */
int caller(void)
{
  for_all();
  on_first();
  on_second(); /* { dg-error "'caller' of core pm1 calls 'on_second' of core pm0" } */
  return common + of_second; /* { dg-warning "uses 'of_second' of core pm0" } */
}
