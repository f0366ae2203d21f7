/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Telling one build of GCC from another by the command line that configured it. */
#ifndef CCRH_BASE_GCC_CONFIGURATION_H
#define CCRH_BASE_GCC_CONFIGURATION_H

#include <stdbool.h>

/* Absolute paths do not count: package managers that relocate a compiler, such as conda, rewrite
   them in its plugin headers and leave them in its executables. */
bool ccrh_is_same_configuration(const char *a, const char *b);

#endif
