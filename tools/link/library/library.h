/* SPDX-License-Identifier: GPL-3.0-or-later */
/* -form=library, -form=object and -form=relocate. */
#ifndef CCRH_LINK_LIBRARY_LIBRARY_H
#define CCRH_LINK_LIBRARY_LIBRARY_H

#include "link/options/link_options.h"
#include "object/program.h"

/* Writes the library or the object that OPTIONS ask for, from the FILES. */
void make_product(const struct link_options *options, const input_file_list *files);

#endif
