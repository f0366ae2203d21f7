/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-do run } */
/* { dg-modes {-O0 -std=c99 -pedantic} -O2 } */
#include <builtin.h>
#include "parts/values.h"
