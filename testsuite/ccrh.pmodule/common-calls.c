/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-ccrh Xmulti_level=1 } */
void settled_later(void), on_second(void);
void not_common_after_all(void) { on_second(); }
#pragma pmodule pm2
void on_second(void), not_common_after_all(void);
extern int of_second;
#pragma section gp_disp16
extern int near_second;
#pragma pmodule cmn
int near_common; /* { dg-warning "'near_common' is common to all cores, but its attribute 'gp_disp16'" } */
#pragma section r0_disp16
int low_common;
#pragma section default
int dispatch(void) /* { dg-section dispatch .text.cmn } */
{
  on_second(); /* { dg-warning "'dispatch' is common to all cores, but calls 'on_second' of core pm2" } */
  settled_later(); /* { dg-warning "calls 'settled_later' of core pm2" } */
  of_second++;
  return near_second; /* { dg-warning "uses 'near_second' of core pm2, whose attribute 'gp_disp16'" } */
}
#pragma pmodule pm2
void settled_later(void) {}
