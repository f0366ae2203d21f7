/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The location of a string in a braced list, such as { "a", "b" }.

   Why: a string has no location of its own. The C parser gives it input_location, after it has
   looked at the next token. If a pragma stands between the two, the string seems to follow it.
   Relies on: the callback "line_change" being what moves input_location. Before a line that only
   closes the list, the move is held back. In the other cases the location is noted as doubtful, and
   is an error if the pragma makes a difference to the string.
   Test: ccrh.internals/list-strings.c */
#ifndef CCRH_INTERNALS_LIST_STRINGS_H
#define CCRH_INTERNALS_LIST_STRINGS_H

#include "support/compilation.h"

/* The preprocessor has just read a CC-RH pragma at WHERE. */
void note_pragma_for_list_strings(location_t where, bool is_operator);

/* Whether a string with the location WHERE may stand on either side of a pragma. */
bool is_doubtful_position(location_t where);

void watch_list_strings(cpp_reader *reader);

#endif
