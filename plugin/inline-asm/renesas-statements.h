/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The option asm=renesas: the text of a basic __asm statement is Renesas assembly. Statements with
   operands, which CC-RH does not have, and those of system headers stay GNU's. */
#ifndef CCRH_INLINE_ASM_RENESAS_STATEMENTS_H
#define CCRH_INLINE_ASM_RENESAS_STATEMENTS_H

#include "support/compilation.h"

/* Translates those of FUNCTION, whose body is still the front end's tree. */
void read_renesas_statements(tree function);

/* CC-RH has none outside functions, and GNU as must not get their text. */
void refuse_outer_statements();

/* A pass that puts the translations in their places. By then every name that they use is declared.
 */
unsigned lower_renesas_statements(function *fun);

#endif
