/* SPDX-License-Identifier: GPL-3.0-or-later */
/* -replace, -delete and -extract. */
#ifndef CCRH_LINK_LIBRARY_EDITING_H
#define CCRH_LINK_LIBRARY_EDITING_H

#include "link/library/modules.h"
#include "link/options/link_options.h"
#include "object/program.h"

/* The modules of all FILES, in their order, after those options. */
module_list edit_modules(const struct library_options *options, const input_file_list *files);

#endif
