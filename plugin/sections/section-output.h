/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Getting placed objects into the assembly: ELF types, flags and alignment, and the tables and
   constants that GCC makes while it writes a function. */
#ifndef CCRH_SECTIONS_SECTION_OUTPUT_H
#define CCRH_SECTIONS_SECTION_OUTPUT_H

#include "sections/marks.h"

/* Puts a definition into SECTION. */
void assign_section(symtab_node *node, const section_info *section);

/* For when the optimiser has seen the whole program, and before each function is compiled. */
void assign_variable_sections();
void assign_function_section();

/* For the constants that GCC writes from now on without a variable. Null leaves them to GCC. */
void assign_image_section(section_info *section);

void set_up_section_output();

#endif
