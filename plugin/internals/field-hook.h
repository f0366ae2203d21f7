/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The moment between two fields, while GCC lays a structure out.

   Why: no hook chooses a field's position, and to move one afterwards would change the size.
   Relies on: GCC asking the hook "ms_bitfield_layout_p" after it has placed each field, and
   keeping an alignment that a bit-field has by then.
   Test: ccrh.internals/field-hook.c */
#ifndef CCRH_INTERNALS_FIELD_HOOK_H
#define CCRH_INTERNALS_FIELD_HOOK_H

#include "support/compilation.h"

/* While a packing is in force, CALLBACK gets each FIELD of the structure TYPE but the first, with
   the bit POSITION at which the one before it ends. It may raise the field's DECL_ALIGN. */
void before_packed_field(void (*callback)(const_tree type, tree field, HOST_WIDE_INT position));

#endif
