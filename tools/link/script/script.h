/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The GNU ld script for a layout. */
#ifndef CCRH_LINK_SCRIPT_SCRIPT_H
#define CCRH_LINK_SCRIPT_SCRIPT_H

#include "link/layout/layout.h"

#include <stdio.h>

/* A script that STANDS_ALONE asserts what ccrh-link would otherwise check in the image. */
void write_script(FILE *out, const struct layout *layout, bool stands_alone);

#endif
