/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Each row of the table of forms, from a state in which all three kinds are set. */
#define OBJECTS(n) void f##n(void) {} int d##n = 1; const int c##n = n;

#pragma section all
OBJECTS(1)
/* { dg-section f1 all.text } */
/* { dg-section d1 all.data } */
/* { dg-section c1 all.const } */
#pragma section
OBJECTS(2)
/* { dg-section f2 .text } */
/* { dg-section d2 .data } */
/* { dg-section c2 .const } */
#pragma section all
#pragma section default
OBJECTS(3)
/* { dg-section f3 .text } */
/* { dg-section d3 .data } */
/* { dg-section c3 .const } */
#pragma section all
#pragma section text "code"
OBJECTS(4)
/* { dg-section f4 code.text } */
/* { dg-section d4 all.data } */
/* { dg-section c4 all.const } */
#pragma section all
#pragma section gp_disp23 "near"
OBJECTS(5)
/* { dg-section f5 all.text } */
/* { dg-section d5 near.sdata23 } */
/* { dg-section c5 .const } */
#pragma section all
#pragma section zconst
OBJECTS(6)
/* { dg-section f6 all.text } */
/* { dg-section d6 .data } */
/* { dg-section c6 .zconst } */
#pragma section all
#pragma section data r0_disp16
OBJECTS(7)
/* { dg-section f7 all.text } */
/* { dg-section d7 .zdata } */
/* { dg-section c7 all.const } */
#pragma section all
#pragma section const const "rom"
OBJECTS(8)
/* { dg-section f8 all.text } */
/* { dg-section d8 all.data } */
/* { dg-section c8 rom.const } */
#pragma section all
#pragma section text default
OBJECTS(9)
/* { dg-section f9 .text } */
/* { dg-section d9 all.data } */
/* { dg-section c9 all.const } */
#pragma section all
#pragma section data default
OBJECTS(10)
/* { dg-section f10 all.text } */
/* { dg-section d10 .data } */
/* { dg-section c10 all.const } */
#pragma section all
#pragma section const default
OBJECTS(11)
/* { dg-section f11 all.text } */
/* { dg-section d11 all.data } */
/* { dg-section c11 .const } */
#pragma section all
#pragma section const "rom"
OBJECTS(12)
/* { dg-section f12 all.text } */
/* { dg-section d12 .data } */
/* { dg-section c12 rom.const } */
