/* SPDX-License-Identifier: GPL-3.0-or-later */
/* LTO objects have no real sections yet, so they are compiled into one object before the layout. */
#ifndef CCRH_LINK_OUTPUT_LTO_H
#define CCRH_LINK_OUTPUT_LTO_H

#include "link/options/link_options.h"
#include "object/program.h"

/* Returns the program with that object in their place. Failure is fatal. */
struct program compile_lto_objects(const struct link_options *options,
                                   const struct program *program, const word_list *roots);

/* Compiles them again for as long as PROGRAM needs members that the last run left out. */
void compile_late_members(const struct link_options *options, struct program *program);

#endif
