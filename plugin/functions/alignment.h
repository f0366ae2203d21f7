/* SPDX-License-Identifier: GPL-3.0-or-later */
/* "#pragma align4" and the option Xalign4. */
#ifndef CCRH_FUNCTIONS_ALIGNMENT_H
#define CCRH_FUNCTIONS_ALIGNMENT_H

#include "support/compilation.h"

void align_function_entry(tree function);

/* A pass that puts (asm ".balign 4") before the labels that the pragma means, and its gate. */
unsigned pad_labels(function *fun);
bool has_aligned_labels(function *fun);

#endif
