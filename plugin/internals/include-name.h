/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Changing the name of the file that an "#include" asks for.

   Why: libcpp has no hook that can choose another file for a name.
   Relies on: the callback "include" getting libcpp's own copy of the name, which libcpp goes on to
   look for. The copy is overwritten, so a name cannot grow.
   Test: ccrh.internals/include-name.c */
#ifndef CCRH_INTERNALS_INCLUDE_NAME_H
#define CCRH_INTERNALS_INCLUDE_NAME_H

#include "support/compilation.h"

/* EDIT may overwrite NAME. It sees only "#include", not GCC's relatives of it. */
void edit_include_names(void (*edit)(char *name, bool is_angled, location_t where));

#endif
