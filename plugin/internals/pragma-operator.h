/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where a _Pragma operator stands.

   Why: libcpp gives the tokens of its operand no true locations, and the place of a pragma decides
   what it covers.
   Relies on: conditional macros, which exist for AltiVec's keywords. Marked as one, _Pragma calls
   the hook "macro_to_expand" while its place in a macro expansion is still known.
   Test: ccrh.internals/pragma-operator.c */
#ifndef CCRH_INTERNALS_PRAGMA_OPERATOR_H
#define CCRH_INTERNALS_PRAGMA_OPERATOR_H

#include "support/compilation.h"

void watch_pragma_operators();

/* Whether the pragma being read comes from an operator, and if so, WHERE that stands. */
bool is_in_pragma_operator(location_t *where);

#endif
