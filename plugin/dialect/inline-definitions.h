/* SPDX-License-Identifier: GPL-3.0-or-later */
/* In CC-RH's C90 "inline" is a hint, and the function is defined like any other. In C99 another
   file must define it. A weak definition serves programs of both kinds.

   One in a header is kept only where a call is left, as a COMDAT function is, so that it costs a
   C99 program nothing. */
#ifndef CCRH_DIALECT_INLINE_DEFINITIONS_H
#define CCRH_DIALECT_INLINE_DEFINITIONS_H

/* For the end of the parse, when no later declaration can make a definition external. */
void define_inline_functions();

/* Around the choice of sections, which would leave a COMDAT function to GCC. */
void hold_inline_functions();
void release_inline_functions();

#endif
