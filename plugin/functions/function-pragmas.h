/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The pragmas that name functions: which function is asked for what. */
#ifndef CCRH_FUNCTIONS_FUNCTION_PRAGMAS_H
#define CCRH_FUNCTIONS_FUNCTION_PRAGMAS_H

#include "support/compilation.h"

/* Null when PRAGMA does not name FUNCTION. Only for the front end: what the optimiser or lto1 must
   know travels in a private attribute. */
const ccrh_request *request_for(tree function, ccrh_function_pragma pragma);

/* CALLBACK gets each function in a file that has such a pragma, as GIMPLE that still has its
   scopes. The whole file has been parsed, and no call graph has been built. */
void on_lowering(void (*callback)(tree function));

void set_up_function_pragmas();

#endif
