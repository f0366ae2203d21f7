/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-modes -O0 } */
#pragma section ep_auto /* { dg-warning "'ep_auto' is taken as a section name" } */
#pragma section edata /* { dg-warning "'edata' is taken as a section name" } */
#pragma section edata23 /* { dg-warning "'edata23' is taken as a section name" } */
#pragma section tdata /* { dg-warning "'tdata' is taken as a section name" } */
#pragma section tdata4 /* { dg-warning "'tdata4' is taken as a section name" } */
#pragma section tdata5 /* { dg-warning "'tdata5' is taken as a section name" } */
#pragma section tdata7 /* { dg-warning "'tdata7' is taken as a section name" } */
#pragma section tdata8 /* { dg-warning "'tdata8' is taken as a section name" } */
int named; /* { dg-section named tdata8.bss } */
#pragma section tdata6
