/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Deciding each object's section, once the whole file has been read. */
#ifndef CCRH_SECTIONS_SECTION_CHOICE_H
#define CCRH_SECTIONS_SECTION_CHOICE_H

#include "sections/marks.h"

/* Where literals, and initial images of automatic variables, go under a state. Null leaves them to
   GCC. */
section_info *literal_section(unsigned state);
section_info *image_section(unsigned state);

/* Marks every function and variable with its section. */
void choose_sections();

#endif
