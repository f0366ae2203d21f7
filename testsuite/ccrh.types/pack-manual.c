/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-modes -O0 } */
#pragma pack 1
struct frame {
  char kind;
#pragma pack 4 /* { dg-warning "within the braces of 'struct frame'" } */
  struct body { char c; short s; int i; } body;
  int sum;
} frame; /* { dg-size frame 13 } */
struct body body; /* { dg-size body 8 } */
struct { unsigned char a : 5, b : 5, c : 5, d : 5, e : 5; } plain; /* { dg-size plain 5 } */
#pragma pack 2
union { int i : 7; } halfword; /* { dg-size halfword 2 } */
#pragma pack 1
union { int i : 7; } byte; /* { dg-size byte 1 } */
struct { short a : 7, b : 7, c : 7, d : 15; } spans; /* { dg-size spans 5 } */
#pragma pack(push, 1)
struct { unsigned char a : 6, b : 6, c : 4; } as_gcc; /* { dg-size as_gcc 2 } */
#pragma pack(pop)
struct { unsigned char a : 6, b : 6, c : 4; } popped; /* { dg-size popped 3 } */
struct __attribute__((packed)) { unsigned char a : 6, b : 6, c : 4; } gnu; /* { dg-size gnu 2 } */
