/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The libraries that come with CC-RH, for which ours stand in. */
#ifndef CCRH_LINK_OPTIONS_STANDARD_LIBRARIES_H
#define CCRH_LINK_OPTIONS_STANDARD_LIBRARIES_H

#include "link/options/link_options.h"

/* Whether PATH names one. If the name tells the size of double, OPTIONS record that. */
bool take_standard_library(struct link_options *options, const char *path);

#endif
