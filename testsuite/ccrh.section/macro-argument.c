/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-require gcc12 } */
/* { dg-modes -O0 {-O2 -save-temps} {-O0 -ftrack-macro-expansion=0} } */
#define SAME(x) x
#define DROP(x)
#define SWAP(x, y) y x
#pragma section s
SAME(int early; _Pragma("section t") int late;)
/* { dg-section early s.bss } */
/* { dg-section late t.bss } */
DROP(_Pragma("section dropped")) int kept; /* { dg-section kept t.bss } */
SWAP(_Pragma("section u") int second;, int first;)
/* { dg-section first t.bss } */
/* { dg-section second u.bss } */
