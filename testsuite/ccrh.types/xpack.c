/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-ccrh Xpack=2 } */
/* { dg-modes -O0 {-O0 -save-temps} } */
#include "parts/xpack.h"
