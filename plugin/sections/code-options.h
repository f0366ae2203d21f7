/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The options that decide a function's instructions, kept on it as a mark for lto1. */
#ifndef CCRH_SECTIONS_CODE_OPTIONS_H
#define CCRH_SECTIONS_CODE_OPTIONS_H

#include "support/compilation.h"

struct code_options {
  bool dialect;          /* CC-RH's */
  ccrh_choice far_calls; /* Xcall_jump */
  ccrh_fpu fpu;
  bool compact;
  bool may_change_ep, may_use_switch; /* false without COMPACT */
};

void mark_code_options();
code_options code_options_of(tree function);

/* Whether the plugin works round GCC's own faults in it. Under defaults=gcc alone, it promises
   GCC's code. */
bool gets_gcc_mended(tree function);

#endif
