/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The C parser dates a string in a braced list by input_location, at the time when it has seen the
   token after the string. This keeps that date on the string's side of a pragma, or marks it as
   doubtful. */
#ifndef CCRH_INTERNALS_LIST_STRINGS_H
#define CCRH_INTERNALS_LIST_STRINGS_H

#include "support/compilation.h"

/* The preprocessor has just read a CC-RH pragma at WHERE. */
void note_pragma_for_list_strings(location_t where, bool is_operator);

/* Whether a string dated WHERE may stand on either side of a pragma. */
bool is_doubtful_position(location_t where);

void watch_list_strings(cpp_reader *reader);

#endif
