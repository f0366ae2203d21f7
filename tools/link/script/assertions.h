/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The checks of checks/image_checks.c, for a script that is used without ccrh-link. */
#ifndef CCRH_LINK_SCRIPT_ASSERTIONS_H
#define CCRH_LINK_SCRIPT_ASSERTIONS_H

#include "link/layout/layout.h"

#include <stdio.h>

void write_assertions(FILE *out, const struct layout *layout);

/* The symbol that the assertions expect to hold the end of GROUP. */
const char *group_end_symbol(const struct layout *layout, const struct group *group);

#endif
