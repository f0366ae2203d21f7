/* SPDX-License-Identifier: GPL-3.0-or-later */
/* -rename, -lib_rename and -delete, which change the inputs before anything reads them. */
#ifndef CCRH_LINK_OPTIONS_INPUT_EDITS_H
#define CCRH_LINK_OPTIONS_INPUT_EDITS_H

#include "link/options/link_options.h"
#include "object/program.h"

/* Gives each of PROGRAM's files that OPTIONS change its new contents. */
void edit_inputs(const struct link_options *options, struct program *program);

#endif
