/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-ccrh Xmulti_level=1 } */
#pragma pmodule pm2
void on_second(void);
extern int of_second;
#pragma pmodule cmn
int dispatch(void) /* { dg-section dispatch .text.cmn } */
{
  on_second();
  return of_second;
}
