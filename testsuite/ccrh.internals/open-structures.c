/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-modes {-O0 -Wno-pragmas} } */
#include "parts/open-structures.h"
/* { dg-size fresh_size 9 } */
/* { dg-size declared_size 6 } */
/* { dg-size after_size 5 } */
