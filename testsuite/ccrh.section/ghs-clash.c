/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-require rh850 } */
/* { dg-modes -O0 } */
#pragma section ours
#pragma ghs section data = green
int both = 1; /* { dg-error "placed both by a CC-RH pragma and by '#pragma ghs'" } */
