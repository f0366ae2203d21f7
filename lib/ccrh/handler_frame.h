/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The frame that an interrupt handler builds around its ordinary one, as GNU assembly. */
#ifndef CCRH_HANDLER_FRAME_H
#define CCRH_HANDLER_FRAME_H

#include "ccrh/handler.h"

/* One instruction, and what unwind data must say of it. */
struct ccrh_frame_step {
  char text[48];
  bool moves_stack;                             /* by the size of the frame */
  unsigned saved_register, saved_words, offset; /* general registers, stored at sp + OFFSET */
};

struct ccrh_frame_code {
  struct ccrh_frame_step steps[64];
  unsigned count;
};

struct ccrh_frame {
  unsigned size;
  struct ccrh_frame_code entry, exit;
};

/* CHANGED has a bit for each register that the body may write. The size is a multiple of
   ALIGNMENT. */
void ccrh_build_frame(const struct ccrh_handler *handler, uint32_t changed, unsigned alignment,
                      struct ccrh_frame *frame);

#endif
