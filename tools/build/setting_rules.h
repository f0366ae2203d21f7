/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What each of CS+'s settings means. The format is not documented: a value that has not been seen
   in a project has no rule, and so stops the build. A key that starts with / has no prefix. */
#ifndef CCRH_BUILD_SETTING_RULES_H
#define CCRH_BUILD_SETTING_RULES_H

#include "build/settings.h"

extern const struct setting_rule common_rules[], compile_rules[], assemble_rules[], link_rules[],
    hex_rules[], library_rules[];

#endif
