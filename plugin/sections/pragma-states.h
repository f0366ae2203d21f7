/* SPDX-License-Identifier: GPL-3.0-or-later */
/* "#pragma section" and "#pragma pmodule": the state that each leaves, and where it holds. */
#ifndef CCRH_SECTIONS_PRAGMA_STATES_H
#define CCRH_SECTIONS_PRAGMA_STATES_H

#include "support/compilation.h"

/* State N follows the Nth pragma; state 0 is the start of the file. */
struct pragma_state {
  ccrh_setting settings[CCRH_KINDS];
  unsigned core;
  unsigned setting_origins[CCRH_KINDS], core_origin; /* the states whose pragmas set them */
  const char *pragma_name, *pragma_text;
  location_t location;
  bool covers_declaration, covers_definition; /* kept for the origin of a core */
};

pragma_state *state_number(unsigned number);
unsigned latest_state();

/* The states that may hold at a token: more than one only where compare_positions cannot tell. */
struct state_range {
  unsigned first, last;
};

/* The token is known not to come before state EARLIEST. */
state_range states_at(location_t where, unsigned earliest = 0);

void watch_section_pragmas();
void check_changes_of_core();

#endif
