/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What every part of the glue needs: the options, diagnostics, and ways to hook into GCC.

   No file may have a global with a constructor. It would call into GCC when the plugin is loaded,
   before plugin_init has checked that this is the right GCC. */
#ifndef CCRH_SUPPORT_COMPILATION_H
#define CCRH_SUPPORT_COMPILATION_H

#include "compat/gcc-common.h"

/* Complete before any part is set up. lto1 has only the defaults: whatever it must know travels in
   private attributes. */
extern ccrh_options ccrh_opts;
extern const char *ccrh_plugin_name;

bool running_in_lto1();
bool compiling_cxx();

/* SUGGEST_AT is where the problem's suggestion would go, if known. */
void report_error(location_t where, const ccrh_problem *problem,
                  location_t suggest_at = UNKNOWN_LOCATION);
void report_warning(location_t where, const ccrh_problem *problem,
                    location_t suggest_at = UNKNOWN_LOCATION);

void on_event(plugin_event event, plugin_callback_func callback);

/* After the last declaration and before any analysis, even if there were errors. */
void on_end_of_parse(void (*callback)());

/* A function for which GATE is false is skipped; GATE may be null. */
void add_pass(opt_pass_type type, const char *name, pass_positioning_ops position,
              const char *neighbour, bool (*gate)(function *), unsigned (*execute)(function *));

/* Protects NODE from the garbage collector for the rest of the compilation, and returns it. */
tree keep_alive(tree node);

/* A private attribute has a space in its name, so no program can spell it. It is merged across
   declarations, copied to clones and streamed for LTO. VALUES is a TREE_LIST or null. */
void declare_private_attribute(const char *name);
void add_private_attribute(tree decl, const char *name, tree values);

/* Puts REPLACEMENT into a hook, and what was there into PREVIOUS. */
#define WRAP_HOOK(hook, previous, replacement) ((previous) = (hook), (hook) = (replacement))

#endif
