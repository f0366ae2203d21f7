/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The moment when a type has been laid out, but not yet described for the debugger.

   Why: PLUGIN_FINISH_TYPE comes after the description, which would then show the wrong layout.
   Relies on: the front ends passing each finished type to the debug hook "type_decl", even
   without -g.
   Tests: ccrh.internals/layout-hook.c and .exp */
#ifndef CCRH_INTERNALS_LAYOUT_HOOK_H
#define CCRH_INTERNALS_LAYOUT_HOOK_H

#include "support/compilation.h"

/* CALLBACK gets each structure, union and enumeration, perhaps more than once. GCC picks its debug
   hooks after plugin_init, so this must wait until the preprocessor starts. */
void on_type_layout(void (*callback)(tree type));

#endif
