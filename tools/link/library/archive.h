/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Modules as an ar archive. */
#ifndef CCRH_LINK_LIBRARY_ARCHIVE_H
#define CCRH_LINK_LIBRARY_ARCHIVE_H

#include "link/library/modules.h"
#include "link/options/link_options.h"

/* The same modules give the same bytes. */
void write_archive(const struct link_options *options, const module_list *modules,
                   const char *path);

#endif
