/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Getting placed objects into the assembly: ELF types, flags and alignment, and the tables and
   constants that GCC makes while it writes a function. */
#ifndef CCRH_SECTIONS_SECTION_OUTPUT_H
#define CCRH_SECTIONS_SECTION_OUTPUT_H

#include "sections/marks.h"

/* Puts a definition into SECTION. */
void assign_section(symtab_node *node, const section_info *section);

void set_up_sections();

#endif
