/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Under abi=ccrh, the headers of the matching C library take the place of newlib's. */
#ifndef CCRH_PREPROCESS_LIBRARY_HEADERS_H
#define CCRH_PREPROCESS_LIBRARY_HEADERS_H

#include "support/compilation.h"

/* Before GCC makes its search path. The folder comes after those of -I and -isystem. */
void add_library_headers();

/* After GCC has made its search path. */
void hide_newlib_headers();

#endif
