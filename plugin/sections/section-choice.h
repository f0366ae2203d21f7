/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Deciding each object's section, once the whole file has been read. */
#ifndef CCRH_SECTIONS_SECTION_CHOICE_H
#define CCRH_SECTIONS_SECTION_CHOICE_H

#include "sections/marks.h"

/* Where literals go under a state, and initial images of automatic variables under any. Null leaves
   them to GCC. */
section_info *literal_section(unsigned state);
section_info *image_section();

/* Before each function is compiled. */
void choose_image_section();

/* Marks every function and variable with its section. */
void choose_sections();

#endif
