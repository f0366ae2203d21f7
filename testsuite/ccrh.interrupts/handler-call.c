/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-require rh850 } */
#pragma interrupt here, elsewhere
void elsewhere(void);
void here(void) {}
void (*const vectors[])(void) = {here, elsewhere};

void other(void) __attribute__((weak, alias("here")));

void caller(void)
{
  other(); /* { dg-error "'other' cannot be called" } */
  here(); /* { dg-error "'here' cannot be called" } */
  elsewhere(); /* { dg-error "'elsewhere' cannot be called" } */
}
