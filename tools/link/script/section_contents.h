/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What stands between the braces of an output section. */
#ifndef CCRH_LINK_SCRIPT_SECTION_CONTENTS_H
#define CCRH_LINK_SCRIPT_SECTION_CONTENTS_H

#include "link/layout/layout.h"

#include <stdio.h>

/* The wildcards for GCC's names leave out LATER_SECTIONS, which the script places further on. */
void write_contents(FILE *out, const struct layout *layout, const struct section *section,
                    const word_list *later_sections);

#endif
