/* SPDX-License-Identifier: GPL-3.0-or-later */
/* String literals, __func__ and compound literals, found while their locations are still known. */
#ifndef CCRH_SECTIONS_LITERALS_H
#define CCRH_SECTIONS_LITERALS_H

#include "support/compilation.h"

/* For C. */
void place_literals_of_variable(tree decl);
void place_literals_of_function(tree decl);
void place_remaining_c_literals();

void place_cxx_literals();

#endif
