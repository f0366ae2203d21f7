/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One base register for the I/O registers that lie near each other. */
#ifndef CCRH_COMPACT_BASES_H
#define CCRH_COMPACT_BASES_H

#include "support/compilation.h"

#if CCRH_RH850

/* Before register allocation. Loads also take in the extension that follows them, which GCC does
   not let a volatile one do. */
unsigned share_bases(function *fun);

#endif
#endif
