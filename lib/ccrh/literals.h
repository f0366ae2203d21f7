/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Respelling the literals that GCC would read otherwise than CC-RH does. */
#ifndef CCRH_LITERALS_H
#define CCRH_LITERALS_H

#include "base/text.h"

#include <stdint.h>

/* The decimal constants from 2^31 to 2^32-1 have this many digits, and so has their respelling. */
enum { CCRH_LARGE_CONSTANT_LENGTH = 10 };

/* Gets such a constant as it was, and as it is now. Neither ends in a NUL. */
typedef void ccrh_constant_visitor(const char *decimal, const char *hexadecimal);

/* A quick test, which is false for most sources. If so, respelling would change nothing. */
bool ccrh_may_need_respelling(struct ccrh_span source, bool with_constants);

/* The room that the respelling of a source of LENGTH bytes can take. */
size_t ccrh_respelled_size(size_t length);

/* Copies the C text SOURCE to RESULT, line for line, and returns the new length.

   An escape that only GCC knows, such as \e, loses its backslash. Unless VISIT is null, a decimal
   constant that is unsigned in C90 becomes hexadecimal, which is unsigned in any C. The parts of a
   preprocessed text that came from system headers stay as they are. */
size_t ccrh_respell_literals(struct ccrh_span source, char *result, ccrh_constant_visitor *visit);

#endif
