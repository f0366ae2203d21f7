/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reading pragmas from the preprocessor, before the parser sees them: they may then stand between
   any two tokens, and hold words that are not C. */
#ifndef CCRH_PREPROCESS_PRAGMA_READER_H
#define CCRH_PREPROCESS_PRAGMA_READER_H

#include "support/compilation.h"

struct pragma_line {
  const char *text;    /* what follows the name: one space for any blank or comment, no expansion */
  location_t location; /* for diagnostics, and for compare_positions */
};

/* The text lasts only for the call. The preprocessor is a token ahead of the C parser, and the
   whole file ahead of the C++ parser. Nothing is handled under -E. */
void handle_pragma(const char *name, void (*handler)(const pragma_line *));

/* These point at the culprit, which must be a part of the text being handled. */
void pragma_error(const pragma_line *pragma, const ccrh_problem *problem);
void pragma_warning(const pragma_line *pragma, const ccrh_problem *problem);

/* Whether the file has had a CC-RH pragma. */
extern bool ccrh_pragma_seen;

void start_reading_pragmas();

#endif
