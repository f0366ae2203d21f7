/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Moving bit-fields to the other end of their storage unit, after GCC has laid them out. */
#ifndef CCRH_TYPES_LEFT_BIT_FIELDS_H
#define CCRH_TYPES_LEFT_BIT_FIELDS_H

#include "support/compilation.h"

/* From now on, each unit whose first field IS_WANTED is mirrored. May be called again. */
void start_mirroring(bool (*is_wanted)(tree field));

/* Puts fields, and the elements of initialisers, into the order of their addresses. */
void sort_mirrored_fields();

#endif
