/* SPDX-License-Identifier: GPL-3.0-or-later */
/* "#pragma interrupt" in the front end: what a handler may look like, and how it may be used. */
#ifndef CCRH_FUNCTIONS_HANDLERS_H
#define CCRH_FUNCTIONS_HANDLERS_H

#include "support/compilation.h"

void define_handler(tree function);
void refuse_calls_of_handlers(tree function);

#endif
