/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What section collection must leave, beyond whole output sections. */
#ifndef CCRH_LINK_SCRIPT_SPARED_INPUTS_H
#define CCRH_LINK_SCRIPT_SPARED_INPUTS_H

#include "link/layout/layout.h"

#include <stdio.h>

void write_spared_inputs(FILE *out, const struct layout *layout);

#endif
