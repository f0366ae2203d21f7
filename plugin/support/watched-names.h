/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The functions and variables behind names that pragmas and assembly mention. The declaration may
   come before or after the mention. */
#ifndef CCRH_SUPPORT_WATCHED_NAMES_H
#define CCRH_SUPPORT_WATCHED_NAMES_H

#include "support/compilation.h"

tree identifier_of(ccrh_span name);

/* Starts to look out for NAME. With IS_USED, what bears it counts as read. */
void watch_name(tree name, bool is_used);

/* Null until the parser has seen a watched NAME declared outside any function. */
tree declaration_of(tree name);

/* The parser has finished a declaration or a definition of DECL. */
void note_declared_name(tree decl);

#endif
