/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Replacing the text of a source file before the preprocessor reads it.

   Why: no hook sees a literal between its spelling and its value.
   Relies on: the first members of libcpp's structure "cpp_buffer", whose header GCC does not
   install, and on the callback "file_change" coming before a file's first line is read.
   Test: ccrh.internals/source-text.c */
#ifndef CCRH_INTERNALS_SOURCE_TEXT_H
#define CCRH_INTERNALS_SOURCE_TEXT_H

#include "support/compilation.h"

/* The room that the lexer needs after a text. */
enum { SOURCE_PADDING = 64 };

/* EDIT gets the text of each file but system headers. It returns a span with a null start, or
   another text that lasts, and has SOURCE_PADDING zero bytes after it. For PLUGIN_PRAGMAS. */
void edit_source_texts(ccrh_span (*edit)(ccrh_span text));

#endif
