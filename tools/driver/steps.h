/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Running GCC, asrh and rlink. */
#ifndef CCRH_DRIVER_STEPS_H
#define CCRH_DRIVER_STEPS_H

#include "driver/paths.h"
#include "driver/plan.h"

/* Whether all succeeded. A source that fails does not stop the others, but nothing is linked. */
bool carry_out(const struct plan *plan, const struct driver_options *options,
               const struct search_paths *paths);

#endif
