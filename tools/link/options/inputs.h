/* SPDX-License-Identifier: GPL-3.0-or-later */
/* From the names of a link's inputs to their files. */
#ifndef CCRH_LINK_OPTIONS_INPUTS_H
#define CCRH_LINK_OPTIONS_INPUTS_H

#include "link/options/link_options.h"
#include "object/program.h"

/* Finds the files that OPTIONS name. */
void find_inputs(const struct link_options *options, struct program *program);

#endif
