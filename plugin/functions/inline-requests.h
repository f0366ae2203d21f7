/* SPDX-License-Identifier: GPL-3.0-or-later */
/* "#pragma inline" and "#pragma noinline". */
#ifndef CCRH_FUNCTIONS_INLINE_REQUESTS_H
#define CCRH_FUNCTIONS_INLINE_REQUESTS_H

#include "support/compilation.h"

void forbid_inlining(tree function);
void suggest_inlining(tree function);

#endif
