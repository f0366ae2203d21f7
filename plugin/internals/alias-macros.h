/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Leaving one use of a macro unexpanded. The macro's text must be a single other name.

   Why: no hook can refuse an expansion, but for that of conditional macros, which "#ifdef" takes
   for undefined.
   Relies on: the callback "used" coming before libcpp reads the macro's text. That text is made
   the macro's own name, which is never expanded again.
   Test: ccrh.internals/alias-macros.c */
#ifndef CCRH_INTERNALS_ALIAS_MACROS_H
#define CCRH_INTERNALS_ALIAS_MACROS_H

#include "support/compilation.h"

/* KEEPS_NAME is asked at each use of a macro __NAME whose text is __CCRH_NAME. */
void watch_alias_macros(bool (*keeps_name)(const char *name, location_t where));

#endif
