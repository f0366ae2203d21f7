/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tells the checks of the link a handler's channel, and the calls that GCC has added. */
#ifndef CCRH_FUNCTIONS_FUNCTION_NOTES_H
#define CCRH_FUNCTIONS_FUNCTION_NOTES_H

#include "support/compilation.h"

#if CCRH_RH850

/* Two passes, before and after expansion, and their gate. */
unsigned collect_written_calls(function *fun);
unsigned write_function_notes(function *fun);
bool may_need_notes(function *fun);

#endif

#endif
