/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-do run } */
/* { dg-ccrh predefine } */
/* { dg-modes {-O0 -g3} {-O2 -Wshadow -Wnested-externs} {-Os -save-temps} {-O2 -flto} } */
#include "parts/values.h"
