/* SPDX-License-Identifier: GPL-3.0-or-later */
/* "#pragma pack" in the forms of both compilers, and the option Xpack. */
#ifndef CCRH_TYPES_PACKING_H
#define CCRH_TYPES_PACKING_H

#include "support/compilation.h"

void watch_pack_pragmas();

/* After each structure specifier, whether it has a body or not. */
void finish_packed_type(tree type);

/* The structures that GCC makes for itself after the parse must not be packed by Xpack. */
void end_packing_by_option();

#endif
