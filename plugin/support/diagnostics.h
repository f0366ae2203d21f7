/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The library's messages, printed by GCC. */
#ifndef CCRH_SUPPORT_DIAGNOSTICS_H
#define CCRH_SUPPORT_DIAGNOSTICS_H

#include "support/compilation.h"

/* SUGGEST_AT is where the problem's suggestion would go, if known. */
void report_error(location_t where, const ccrh_problem *problem,
                  location_t suggest_at = UNKNOWN_LOCATION);
void report_warning(location_t where, const ccrh_problem *problem,
                    location_t suggest_at = UNKNOWN_LOCATION);

#endif
