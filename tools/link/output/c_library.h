/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which C library a link gets: the compiler's newlib, or a variant of the one for abi=ccrh. */
#ifndef CCRH_LINK_OUTPUT_C_LIBRARY_H
#define CCRH_LINK_OUTPUT_C_LIBRARY_H

#include "link/layout/layout.h"

/* Adds the flags that make -lc and -lm find the library, and that give it its heap and console.
   It is fatal if the library has not been built. */
void choose_c_library(word_list *command, const struct layout *layout);

/* Adds -mhard-float to TOOLCHAIN if PROGRAM is sure of a full FPU, and else -msoft-float, unless it
   has one of them. That chooses among a compiler's builds of libgcc. */
void add_float_flag(struct toolchain *toolchain, const struct program *program);

#endif
