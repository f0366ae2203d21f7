/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-modes -O0 {-O0 -save-temps} } */
#include "parts/pack.h"
