/* SPDX-License-Identifier: GPL-3.0-or-later */
/* GCC's own handler would warn of the missing parentheses, and not pack. */
#pragma pack 1
struct { char c; int i; } packed; /* { dg-size packed 5 } */

/* The respelled identifier must not show anywhere else. */
int pack = 1; /* { dg-section pack .data } */
