/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The plugin's macros, and under the option predefine those of CC-RH. */
#ifndef CCRH_PREPROCESS_MACROS_H
#define CCRH_PREPROCESS_MACROS_H

/* To be called at each change of file. It acts once. */
void define_macros_after_gcc();

#endif
