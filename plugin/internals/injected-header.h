/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reading a header that is text in the plugin, and no file.

   Why: -include needs a file, and the plugin must work wherever it is copied to.
   Relies on: libcpp carrying out the directives of any buffer that is pushed on its stack. Tokens
   outside directives are lost.
   Test: ccrh.internals/injected-header.c */
#ifndef CCRH_INTERNALS_INJECTED_HEADER_H
#define CCRH_INTERNALS_INJECTED_HEADER_H

#include "support/compilation.h"

/* For when GCC has defined its own macros. Diagnostics call the text NAME, a system header. */
void read_injected_header(const char *name, const char *source);

#endif
