/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-require c++ } */
/* { dg-ccrh Xpack=2 } */
/* { dg-modes -O0 } */
#include "parts/xpack.h"

template <class T> struct boxed { char c; T value; };
static_assert(sizeof(boxed<int>) == 6 && sizeof(library_box<int>) == 8, "templates");
