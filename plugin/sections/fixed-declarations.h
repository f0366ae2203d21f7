/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Under pic, pirod and pid, an attribute that does not move may cover declarations only. */
#ifndef CCRH_SECTIONS_FIXED_DECLARATIONS_H
#define CCRH_SECTIONS_FIXED_DECLARATIONS_H

#include "support/compilation.h"

/* Whether STATE has such an attribute for KIND. */
bool covers_only_declarations(unsigned state, ccrh_kind kind);

/* Each reports an error if it has. */
void refuse_fixed_definition(tree decl, unsigned state, ccrh_kind kind);
void refuse_fixed_string(location_t where, unsigned state);

/* The attribute of DECL if it declares the start or end of a section, which never moves; or null.
 */
const ccrh_attribute *attribute_of_section_symbol(tree decl, ccrh_kind kind);

#endif
