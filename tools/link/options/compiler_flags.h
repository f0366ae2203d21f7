/* SPDX-License-Identifier: GPL-3.0-or-later */
/* --cc, and the GCC and ld flags that ccrh-link passes on. */
#ifndef CCRH_LINK_OPTIONS_COMPILER_FLAGS_H
#define CCRH_LINK_OPTIONS_COMPILER_FLAGS_H

#include "host/arguments.h"
#include "link/options/link_options.h"

/* COMMAND is split at blanks outside quotes. No shell sees it. */
void take_compiler(struct link_options *options, const char *command);

/* False, with nothing taken, when the next argument is no flag of the compiler. */
bool take_compiler_flag(struct link_options *options, struct arguments *arguments);

#endif
