/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Frames that one "prepare" builds, and one "dispose" takes down as it returns. */
#ifndef CCRH_COMPACT_FRAMES_H
#define CCRH_COMPACT_FRAMES_H

#include "support/compilation.h"

#if CCRH_RH850

struct prepared_frame {
  uint32_t saved; /* the registers */
  int locals;     /* the bytes below them */
};

void set_up_compact_frames();

/* A pass and its gate. A variadic function has more to release after "dispose". */
unsigned complete_returns(function *);
bool has_incomplete_returns(function *fun);

/* The "prepare" of the current function, if each of its returns is the matching "dispose". */
rtx_insn *find_prepare(prepared_frame *frame);

/* The scheduler may have put other work ahead of it. */
void start_with_prepare();

/* Whether the two instructions can hold FRAME. */
bool can_prepare(prepared_frame frame);

/* Gives PREPARE and every return another frame. With no register to save, there is none. */
void change_frame(rtx_insn *prepare, prepared_frame frame);

#endif
#endif
