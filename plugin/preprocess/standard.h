/* SPDX-License-Identifier: GPL-3.0-or-later */
/* CC-RH's language is C90 unless an option says otherwise. GCC goes on parsing its own default,
   which is wider, and the plugin gives C90's meaning to what both can spell. */
#ifndef CCRH_PREPROCESS_STANDARD_H
#define CCRH_PREPROCESS_STANDARD_H

/* Whether this is C in CC-RH's dialect, with no -std and no -ansi. */
bool is_c90_by_default();

#endif
