/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Each function leaves a constant of its own in whatever code it becomes a part of. */
/* { dg-modes -O2 -Os -O3 } */
#define MARK(text) __asm__ volatile(".ascii \"" text "\"")

static void unplaced(void) { MARK("UNPLACED"); } /* { dg-string UNPLACED ram.text } */

#pragma section text "ram"
static void stays(void) { MARK("STAYSPUT"); } /* { dg-string STAYSPUT ram.text } */
static inline void travels(void) { MARK("TRAVELER"); } /* { dg-string TRAVELER .text } */
static void neighbour(void) { MARK("NEIGHBOR"); } /* { dg-section neighbour {} } */
static void behind_inline(void) { MARK("BEHINDIT"); } /* { dg-string BEHINDIT ram.text } */
static inline void carrier(void) { behind_inline(); }
void driver(void) { neighbour(); unplaced(); }
__attribute__((noinline)) static int twin_in_ram(int n) { return n * n + 77; }
/* { dg-section twin_in_ram ram.text } */

#pragma section
__attribute__((noinline)) static int twin_in_rom(int n) { return n * n + 77; }
/* { dg-section twin_in_rom .text } */
int application(int n)
{
  stays();
  travels();
  carrier();
  return twin_in_ram(n) + twin_in_rom(n);
}
