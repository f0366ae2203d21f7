/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Jumps in place of calls, in a function that has nothing left to do after any of them. */
#ifndef CCRH_COMPACT_TAIL_CALLS_H
#define CCRH_COMPACT_TAIL_CALLS_H

#include "support/compilation.h"

#if CCRH_RH850

/* While there is a flow graph. It takes the frame away, and flags the calls. */
unsigned find_tail_calls(function *fun);
bool may_have_tail_calls(function *fun);

/* The back end has no pattern for a flagged call. */
unsigned emit_tail_calls(function *fun);

#endif
#endif
