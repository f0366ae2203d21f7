/* SPDX-License-Identifier: GPL-3.0-or-later */
/* -fstack-usage, -Wstack-usage and -fcallgraph-info for a frame that changes after its prologue is
   written, which is when GCC would report it. */
#ifndef CCRH_RH850_STACK_USAGE_H
#define CCRH_RH850_STACK_USAGE_H

#include "support/compilation.h"

#if CCRH_RH850

/* For the hook that writes the prologue, once it has told GCC the size. */
void postpone_stack_report();
void add_to_stack_report(int bytes);

/* A pass for when the frame is complete, and its gate. */
unsigned report_stack_usage(function *);
bool has_postponed_stack_report(function *);

#endif
#endif
