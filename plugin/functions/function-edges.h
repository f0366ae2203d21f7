/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Code before a function's prologue and after its epilogue, where GCC has no place for any. */
#ifndef CCRH_FUNCTIONS_FUNCTION_EDGES_H
#define CCRH_FUNCTIONS_FUNCTION_EDGES_H

#include "support/compilation.h"

#if CCRH_RH850

/* Gives FUNCTION an entry and an exit of its own, in this object even if it is only "inline". */
void reserve_edges(tree function);

/* Replaces each return by the rest of the epilogue, and then by what EMIT_EXIT puts before the
   instruction that it is given. With IS_SHARED, all returns but the first jump to that. */
void replace_returns(void (*emit_exit)(rtx_insn *), bool is_shared);

/* Ends the sequence of a prologue or an epilogue, and returns it. */
rtx_insn *finish_sequence();

/* Before and after each function is compiled. Under -mgcc-abi the epilogue would be a callt, which
   returns by itself. */
void suspend_callt_for_edges();
void resume_callt();

#endif

#endif
