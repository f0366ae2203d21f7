/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Letting the preprocessor pass an apostrophe that closes nothing.

   Why: a comment in assembly may hold one, and the warning about it has no option.
   Relies on: the English text of libcpp's message. Should that change, the warning comes back.
   Test: ccrh.internals/lone-quotes.c */
#ifndef CCRH_INTERNALS_LONE_QUOTES_H
#define CCRH_INTERNALS_LONE_QUOTES_H

#include "support/compilation.h"

void allow_lone_quotes(bool is_allowed);

#endif
