/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What -list writes for a library. */
#ifndef CCRH_LINK_LIBRARY_LIBRARY_LIST_H
#define CCRH_LINK_LIBRARY_LIBRARY_LIST_H

#include "link/library/modules.h"

/* SHOWN is that of the options. */
void write_library_list(const char *library, const module_list *modules, unsigned shown);

#endif
