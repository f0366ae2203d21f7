/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-require rh850 } */
#pragma ghs section data = green
int theirs = 1; /* { dg-section theirs green } */
#pragma ghs section data = default
#pragma section ours
int ours = 1; /* { dg-section ours ours.data } */
