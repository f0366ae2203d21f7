/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The code that turns a function into an interrupt handler. Does nothing on other targets. */
#ifndef CCRH_FUNCTIONS_HANDLER_FRAME_H
#define CCRH_FUNCTIONS_HANDLER_FRAME_H

#include "support/compilation.h"

void make_handler(tree function, ccrh_handler handler);

/* Called in lto1 too. */
void set_up_handler_frames();

#endif
