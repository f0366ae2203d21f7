/* SPDX-License-Identifier: GPL-3.0-or-later */
/* All that ccrh-as does for its sources. */
#ifndef CCRH_AS_ASSEMBLE_H
#define CCRH_AS_ASSEMBLE_H

#include "as/options.h"

/* An error in one source does not stop the others, and leaves none of its own outputs. */
void assemble_all(const struct as_options *options);

#endif
