/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-do run } */
/* { dg-ccrh dialect=ccrh } */
/* { dg-modes -O0 {-O2 -save-temps} {-O0 -std=c99 -pedantic} } */
#include "expect.h"

#define PATH "c:\users\Eeprom\old\New" /* it's "\e" */
#if '\e' != 'e'
#error "in a condition too"
#endif

int main(void)
{
  EXPECT('\e' == 'e' && '\E' == 'E' && '\033' == 27 && sizeof "\\e" == 3 && "\"\e"[1] == 'e');
  EXPECT(__builtin_strcmp(PATH, "c:usersEepromoldNew") == 0 && __LINE__ == 15);
  return 0;
}
