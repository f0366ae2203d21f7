/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-require !gcc12 } */
/* { dg-modes -O0 -save-temps -ftrack-macro-expansion=0 } */
#define SAME(x) x
#define IN(x) SAME(int a; _Pragma("section u") x) /* { dg-error "macro 'SAME' too early" } */
SAME(int early; _Pragma("section t") int late;) /* { dg-error "macro 'SAME' too early" } */
IN(int inner;)
_Pragma("section v") SAME(int outside;)
SAME(_Pragma("GCC diagnostic push") int under_another_pragma;)
