/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The macros of include/builtin.h with no "#include", under the option predefine. */
#ifndef CCRH_PREPROCESS_INTRINSICS_H
#define CCRH_PREPROCESS_INTRINSICS_H

/* For when GCC has defined its own macros, and is about to read those of the command line. */
void define_intrinsics();

#endif
