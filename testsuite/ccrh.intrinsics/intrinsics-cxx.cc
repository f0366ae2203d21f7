/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-require c++ } */
/* { dg-do run } */
/* { dg-ccrh predefine } */
#include <cstdlib>
#include "parts/values.h"
