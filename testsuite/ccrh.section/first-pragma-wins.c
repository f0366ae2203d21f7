/* SPDX-License-Identifier: GPL-3.0-or-later */
int defined_first = 1; /* { dg-section defined_first one.data } */
extern int plain_first;
void function(void);

#pragma section one
extern int defined_first, declared_first;
extern const int constant;
void function(void);
int tentative; /* { dg-section tentative one.data } */
int get(void)
{
  extern int declared_in_block;
  return declared_in_block;
}

#pragma section r0_disp32
extern int spelled_out;
#pragma section const
extern const int spelled_const;
extern int under_reset;

#pragma section two
int declared_first; /* { dg-section declared_first one.bss } */
int declared_in_block; /* { dg-section declared_in_block one.bss } */
int plain_first; /* { dg-section plain_first two.bss } */
int tentative = 2;
extern int defined_first;
const int constant = 1; /* { dg-section constant one.const } */
int spelled_out; /* { dg-section spelled_out .bss } */
const int spelled_const = 2; /* { dg-section spelled_const .const } */
int under_reset; /* { dg-section under_reset two.bss } */
void function(void) {} /* { dg-section function two.text } */
void only_declared_here(void);

#pragma section
void only_declared_here(void) {} /* { dg-section only_declared_here .text } */
#pragma section three
void only_declared_here(void);
