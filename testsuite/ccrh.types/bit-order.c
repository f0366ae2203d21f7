/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-do run } */
/* { dg-modes -O0 {-O2 -g} {-Os -save-temps} {-O2 -flto} } */
#include "parts/bits.h"
