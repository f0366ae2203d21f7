/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The start-up code and its helpers, built with the user's compiler for each link. Failure is
 * fatal. */
#ifndef CCRH_LINK_OUTPUT_RUNTIME_H
#define CCRH_LINK_OUTPUT_RUNTIME_H

#include "host/command.h"

/* Returns a temporary object made from runtime/NAME.s. */
const char *assemble_runtime(const struct toolchain *toolchain, const char *name);

/* Returns a temporary archive, so that only what the program uses takes memory. */
const char *build_runtime_library(const struct toolchain *toolchain);

#endif
