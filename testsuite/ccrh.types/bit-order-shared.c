/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-modes -O0 } */
#pragma bit_order left
struct shared { unsigned a : 3; char c; }; /* { dg-error "cannot be honoured" } */
