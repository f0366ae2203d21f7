/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-require c++ } */
/* { dg-do run } */
#include "parts/bits.h"
