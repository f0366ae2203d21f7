/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Volatile bit-fields, accessed as CC-RH accesses them. */
#ifndef CCRH_DIALECT_VOLATILE_BIT_FIELDS_H
#define CCRH_DIALECT_VOLATILE_BIT_FIELDS_H

#include "support/compilation.h"

/* A pass, and its gate. */
unsigned spell_out_volatile_bit_fields(function *fun);
bool has_strict_bit_fields(function *);

#endif
