/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What every part of the plugin knows of the compilation that it runs in.

   No file may have a global with a constructor. It would call into GCC when the plugin is loaded,
   before plugin_init has checked that this is the right GCC. */
#ifndef CCRH_SUPPORT_COMPILATION_H
#define CCRH_SUPPORT_COMPILATION_H

#include "compat/gcc-common.h"

/* Complete before any part is set up. lto1 has only the defaults: whatever it must know travels in
   private attributes. */
extern ccrh_options ccrh_opts;
extern const char *ccrh_plugin_name;
extern const char *ccrh_plugin_path;

bool running_in_lto1();
bool compiling_cxx();

/* Whether C has CC-RH's meaning. Not for lto1. */
bool in_ccrh_dialect();

/* A system header's macro that is expanded in the user's file counts as the user's text. */
bool is_written_in_system_header(location_t where);

/* Protects NODE from the garbage collector for the rest of the compilation, and returns it. */
tree keep_alive(tree node);

/* DECL's name as the assembler sees it. The caller frees it. */
char *name_in_assembly(tree decl);

/* Puts REPLACEMENT into a hook, and what was there into PREVIOUS. */
#define WRAP_HOOK(hook, previous, replacement) ((previous) = (hook), (hook) = (replacement))

#endif
