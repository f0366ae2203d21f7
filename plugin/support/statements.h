/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Building GIMPLE from trees. */
#ifndef CCRH_SUPPORT_STATEMENTS_H
#define CCRH_SUPPORT_STATEMENTS_H

#include "support/compilation.h"

/* Turns a list of statements into GIMPLE for the current function. */
gimple_seq lower_statements(tree statements, location_t where);

#endif
