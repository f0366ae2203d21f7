/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The symbols that a script defines: -define, the sections' edges, the bases and the entry. */
#ifndef CCRH_LINK_SCRIPT_SYMBOLS_H
#define CCRH_LINK_SCRIPT_SYMBOLS_H

#include "link/layout/layout.h"

#include <stdio.h>

void write_symbols(FILE *out, const struct layout *layout);

#endif
