/* SPDX-License-Identifier: GPL-3.0-or-later */
/* CS+'s placeholders, such as %BuildModeName%. */
#ifndef CCRH_BUILD_PLACEHOLDERS_H
#define CCRH_BUILD_PLACEHOLDERS_H

#include "build/project.h"

/* One that has no value here is an error. Like CS+, this also takes environment variables. */
const char *expand_placeholders(const struct reading *reading, const struct project *project,
                                const char *text);

#endif
