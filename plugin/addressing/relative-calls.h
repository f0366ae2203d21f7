/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Calls that count from the pc, as CC-RH's do, and the option Xcall_jump. */
#ifndef CCRH_ADDRESSING_RELATIVE_CALLS_H
#define CCRH_ADDRESSING_RELATIVE_CALLS_H

#include "support/compilation.h"

#if CCRH_RH850

/* Where CALL holds the symbol or the register that it goes to. */
rtx *callee_of(rtx_insn *call);

/* A pass before register allocation, one after all others, and the gate of both. */
unsigned make_calls_relative(function *fun);
unsigned emit_far_calls(function *);
bool has_relative_calls(function *fun);

#endif

#endif
