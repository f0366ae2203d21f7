/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The macros that CC-RH defines, for the plugin and for editors. */
#ifndef CCRH_PREDEFINED_MACROS_H
#define CCRH_PREDEFINED_MACROS_H

#include "ccrh/options.h"

/* What GCC's own flags decide. */
struct ccrh_compiler_state {
  bool has_signed_char, has_short_enums, uses_fpu;
};

enum { CCRH_MOST_MACROS = 24 };

/* Each is NAME or NAME=VALUE. Returns their count. Those of ISO C are not among them, and neither
   are those of position independence, which the plugin defines even without predefine. */
size_t ccrh_list_macros(const struct ccrh_options *options, struct ccrh_compiler_state state,
                        const char *macros[CCRH_MOST_MACROS]);

#endif
