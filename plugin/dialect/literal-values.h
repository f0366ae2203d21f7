/* SPDX-License-Identifier: GPL-3.0-or-later */
/* CC-RH's values for literals: an unknown escape is its letter, and in C90 a decimal constant from
   2^31 to 2^32-1 is unsigned. */
#ifndef CCRH_DIALECT_LITERAL_VALUES_H
#define CCRH_DIALECT_LITERAL_VALUES_H

#include "support/compilation.h"

void respell_literals();

/* The operator "#" may have made a string of a respelled constant. This puts the digits back, in
   the initialiser or the body of DECL. */
void restore_quoted_constants(tree decl);

#endif
