/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The assumptions that GCC's optimiser makes by default, and CC-RH's does not. */
#ifndef CCRH_DIALECT_OPTIMISER_FLAGS_H
#define CCRH_DIALECT_OPTIMISER_FLAGS_H

/* GCC keeps these flags with each function, so they reach lto1. */
void give_optimiser_ccrh_defaults();

#endif
