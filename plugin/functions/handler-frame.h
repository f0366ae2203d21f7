/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The code that turns a function into an interrupt handler. */
#ifndef CCRH_FUNCTIONS_HANDLER_FRAME_H
#define CCRH_FUNCTIONS_HANDLER_FRAME_H

#include "support/compilation.h"

#if CCRH_RH850

void mark_handler(tree function, ccrh_handler handler);

/* A pass, and its gate. */
unsigned build_handler_frame(function *fun);
bool is_handler(function *fun);

void set_up_handler_frames();

#endif

#endif
