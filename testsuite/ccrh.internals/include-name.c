/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-ccrh predefine } */
#include "PARTS\Mixed.H"
char found[FROM_MIXED]; /* { dg-size found 3 } */
