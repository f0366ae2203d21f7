/* SPDX-License-Identifier: GPL-3.0-or-later */
/* GCC 11 and 12 move a plain store out of a loop, and then repeat the stores that followed it to
   keep their order. They do so even with a volatile one, so an I/O register is written once too
   often. */
#ifndef CCRH_DIALECT_VOLATILE_LOOPS_H
#define CCRH_DIALECT_VOLATILE_LOOPS_H

#include "support/compilation.h"

#if CCRH_RH850

/* Before and after each function is compiled. */
void keep_stores_in_volatile_loops();
void release_stores_in_loops();

#endif
#endif
