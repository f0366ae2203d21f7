/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-require c++ } */
/* { dg-modes -O0 } */
#include "parts/pack.h"

#pragma pack 1
template <class T> struct boxed { char c; T value; };
#pragma pack
static_assert(sizeof(boxed<int>) == 5, "a template keeps the packing of its definition");
