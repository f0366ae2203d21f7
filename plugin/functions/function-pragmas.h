/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The pragmas that name functions: which function is asked for what. */
#ifndef CCRH_FUNCTIONS_FUNCTION_PRAGMAS_H
#define CCRH_FUNCTIONS_FUNCTION_PRAGMAS_H

#include "support/compilation.h"

/* Null when PRAGMA does not name FUNCTION. Only for the front end: what the optimiser or lto1 must
   know travels in a private attribute. */
const ccrh_request *request_for(tree function, ccrh_function_pragma pragma);

/* Whether the file has any such pragma, and no error. */
bool has_function_pragmas(function *);

void watch_function_pragmas();

/* Reports the names that turned out to be no function. */
void check_named_functions();

#endif
