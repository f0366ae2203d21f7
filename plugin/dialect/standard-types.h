/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The types that CC-RH has otherwise than GCC: size_t under abi=ccrh, and double and long double
   under Xdbl_size=4. */
#ifndef CCRH_DIALECT_STANDARD_TYPES_H
#define CCRH_DIALECT_STANDARD_TYPES_H

#include "support/compilation.h"

/* For the front end, before GCC has made its types. */
void use_ccrh_standard_types();

/* For when the types exist. */
void shorten_double();

#endif
