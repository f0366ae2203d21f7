/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma section k
int zero = 0; /* { dg-section zero k.data } */
int *null = 0; /* { dg-section null k.data } */
int tentative; /* { dg-section tentative k.bss } */
volatile int changing; /* { dg-section changing k.bss } */
int completed;
int completed = 4; /* { dg-section completed k.data } */
const volatile int calibration = 1; /* { dg-section calibration k.const } */
const volatile int calibrations[2] = {1}; /* { dg-section calibrations k.const } */
const int blank; /* { dg-section blank k.const } */
const char *pointer_to_const; /* { dg-section pointer_to_const k.bss } */
int *const const_pointer = &zero; /* { dg-section const_pointer k.const } */
struct { const int member; } partly_const = {1}; /* { dg-section partly_const k.data } */
__attribute__((weak)) int weak; /* { dg-section weak k.bss } */
__attribute__((common)) int common; /* { dg-section common k.bss } */
__attribute__((section("mine"))) int own = 1; /* { dg-section own mine } */
__attribute__((section("code"))) void own_code(void) {} /* { dg-section own_code code } */
__attribute__((section("k.data"))) int joins = 1; /* { dg-section joins k.data } */

char *writable = (char[]){"writable literal"}; /* { dg-string "writable literal" k.data } */
const char *readable = (const char[]){"const literal"}; /* { dg-string "const literal" k.const } */

/* Read-only in effect, which must not make them constants. */
static int never_written[2] = {1, 2}; /* { dg-section never_written k.data } */

int locals(int i)
{
  static int counter; /* { dg-section counter k.bss } */
  static int seeded = 3; /* { dg-section seeded k.data } */
  static const int table[] = {5, 7, 11}; /* { dg-section table k.const } */
  return counter++ + seeded++ + table[i] + never_written[i];
}

/* { dg-modes -O0 {-O2 -g} {-Os -fcommon} {-O2 -fmerge-all-constants} } */
