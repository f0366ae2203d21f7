/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma section a
int
#pragma section b
  before_name /* { dg-section before_name b.data } */
#pragma section c
  = 1
#pragma section d
  , second /* { dg-section second d.bss } */
#pragma section e
  ;

void function /* { dg-section function e.text } */
#pragma section f
  (void)
{
#pragma section g
  static volatile int inner; /* { dg-section inner g.bss } */
  if (inner)
#pragma section h
    inner = 0;
}
int after_brace; /* { dg-section after_brace h.bss } */

#include "leaves-state.h"
int after_include; /* { dg-section after_include header.bss } */

#define PRAGMA(text) _Pragma(#text)
#define IN(module, declaration) PRAGMA(section module) declaration; PRAGMA(section default)
#define PAIR IN(p, int left) IN(q, int right) int outside;
PAIR
/* { dg-section left p.bss } */
/* { dg-section right q.bss } */
/* { dg-section outside .bss } */
int same_line _Pragma("section r"), next; _Pragma("section s") int last;
/* { dg-section same_line .bss } */
/* { dg-section next r.bss } */
/* { dg-section last s.bss } */

/* { dg-modes -O0 {-O2 -g} {-O2 -save-temps} {-O0 -ftrack-macro-expansion=0} } */
