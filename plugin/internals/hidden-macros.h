/* SPDX-License-Identifier: GPL-3.0-or-later */
/* GCC's macros that CC-RH lacks or defines otherwise, and that would send its sources down the
   wrong branch. System headers need them, and get them back for as long as they are being read.

   Why: "#undef" and "#define" at each change of file would warn, and show under -g3 and -dD.
   Relies on: a macro being no more than the type and the value of its identifier's node.
   Test: ccrh.internals/hidden-macros.c */
#ifndef CCRH_INTERNALS_HIDDEN_MACROS_H
#define CCRH_INTERNALS_HIDDEN_MACROS_H

/* Outside system headers, NAME gets VALUE; or is undefined if that is null. For when GCC has
   defined its own macros. */
void hide_gcc_macro(const char *name, const char *value);

#endif
