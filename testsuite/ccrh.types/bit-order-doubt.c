/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-modes -O0 } */
#pragma bit_order left
struct mixed { unsigned a : 3; unsigned char b : 2; }; /* { dg-error "cannot be honoured" } */
