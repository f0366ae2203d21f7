/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The moment when the C parser has made a declaration, but not yet compared it with earlier ones
   nor read its initialiser; and a way to change the tokens that it reads next.

   Why: PLUGIN_FINISH_DECL comes after the errors that the dialect must prevent.
   Relies on: the hook "insert_attributes" being called then, when the parser has taken the "=" and
   no token after it; and on libcpp's private function that pushes tokens.
   Test: ccrh.internals/declaration-hook.c */
#ifndef CCRH_INTERNALS_DECLARATION_HOOK_H
#define CCRH_INTERNALS_DECLARATION_HOOK_H

#include "support/compilation.h"

/* CALLBACK gets each variable and function. */
void on_new_declaration(void (*callback)(tree decl));

/* Whether an initialiser is the next thing to read, from its first token. */
bool awaits_initialiser(tree decl);

/* The next token, with macros expanded. The parser will not see it, unless it is given back. */
cpp_token take_token();
void give_tokens(const vec<cpp_token> &tokens);

#endif
