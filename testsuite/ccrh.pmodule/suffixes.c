/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-ccrh Xmulti_level=1 } */
void use(const void *);
int common; /* { dg-section common .bss.cmn } */
void shared(void) { use("for all cores"); } /* { dg-section shared .text.cmn } */
/* { dg-string "for all cores" .const.cmn } */

#pragma section gp_disp16 "before"
#pragma pmodule pm255
int first = 1; /* { dg-section first before.sdata.pm255 } */
#pragma section after
#pragma pmodule pm255
const int second = 2; /* { dg-section second after.const.pm255 } */
#pragma section default
void function(void) /* { dg-section function .text.pm255 } */
{
  static int local; /* { dg-section local .bss.pm255 } */
  use(&local);
  use("for one core"); /* { dg-string "for one core" .const.pm255 } */
#pragma section moved
  int image[100] = {[0 ... 99] = 0x64636261}; /* { dg-string abcdabcdabcdabcd .const.cmn } */
  /* Long, or a PC would store it from its instructions. */
#define TEN_TIMES(text) text text text text text text text text text text
  char text[] = TEN_TIMES(TEN_TIMES("the image of an automatic array"));
  /* { dg-string "the image of an automatic array" .const.cmn } */
  use(text);
  use(image);
}
