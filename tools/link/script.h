/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The GNU ld script for a layout. */
#ifndef CCRH_LINK_SCRIPT_H
#define CCRH_LINK_SCRIPT_H

#include "link/layout.h"

#include <stdio.h>

/* A script that STANDS_ALONE asserts what ccrh-link would otherwise check in the image. */
void write_script(FILE *out, const struct layout *layout, bool stands_alone);

/* Its parts, each in a file of its own. */
void write_contents(FILE *out, const struct layout *layout, const struct section *section,
                    const word_list *later_sections);
void write_symbols(FILE *out, const struct layout *layout);
void write_assertions(FILE *out, const struct layout *layout);

/* The symbol that holds the end of a group. */
const char *group_end_symbol(const struct layout *layout, const struct group *group);

/* The core whose tables the start-up code runs after the common ones: that of main. */
unsigned startup_core(const struct layout *layout);

#endif
