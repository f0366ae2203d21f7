/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Unwind data for the parts of a frame that the back end leaves undescribed. */
#ifndef CCRH_RH850_UNWIND_H
#define CCRH_RH850_UNWIND_H

#include "support/compilation.h"

#if CCRH_RH850

/* A pass that describes "prepare" and the epilogue, and its gate. */
unsigned describe_frame(function *);
bool needs_unwind_data(function *fun);

/* For instructions that later passes add before the prologue. OFFSET counts from sp. */
void describe_allocation(rtx_insn *insn, int bytes);
void describe_save(rtx_insn *insn, unsigned number, unsigned offset);

/* For those that they add to the epilogue. It does nothing if the rest of it is undescribed. */
void describe_release(rtx_insn *insn, int bytes);

#endif

#endif
