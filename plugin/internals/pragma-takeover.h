/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Replacing one of GCC's own pragmas.

   Why: libcpp can neither unregister a pragma nor register it twice, and GCC's handler of
   "#pragma pack" ignores CC-RH's form without parentheses.
   Relies on: libcpp finding a pragma by the address of its identifier, and an identifier by its
   spelling. GCC's identifier is respelled, so the next lookup of the name makes a new one.
   Test: ccrh.internals/pragma-takeover.c */
#ifndef CCRH_INTERNALS_PRAGMA_TAKEOVER_H
#define CCRH_INTERNALS_PRAGMA_TAKEOVER_H

#include "support/compilation.h"

void take_over_pragma(const char *name, void (*handler)(cpp_reader *));

#endif
